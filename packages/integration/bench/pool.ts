// What a pool of workers gives. These are by the clock, so they need idle cores.
import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import type { GridPosition } from '@gridgames/core';
import { type Engine, playGames, reviewGame } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';

const ABORTS = 21;
const THINKING_MS = 30;

async function timeCallAfterAbort<P extends GridPosition<P>>(engine: Engine<P>, position: P): Promise<void> {
  const times: number[] = [];
  await engine.search(position, { timeMs: 200 });
  for (let count = 0; count < ABORTS; count++) {
    const signal = AbortSignal.timeout(THINKING_MS);
    await engine.analyze(position, { timeMs: Infinity, signal }).catch(() => {});
    const start = performance.now();
    await engine.search(position, { depth: 1 });
    times.push(performance.now() - start);
  }
  engine.dispose();
  times.sort((a, b) => a - b);
  const [median, most] = [times[ABORTS >> 1]!, times.at(-1)!].map((ms) => ms.toFixed(1));
  console.log(`A call after an abort, ${position.game}: median ${median} ms, most ${most} ms.`);
}

async function timeReview(game: Othello, workers: number): Promise<number> {
  const engine = othello.createEngine({ workers });
  const start = performance.now();
  for await (const _ of reviewGame(engine, game));
  engine.dispose();
  return (performance.now() - start) / 1000;
}

export async function benchPool(): Promise<void> {
  await timeCallAfterAbort(connectFour.createEngine(), ConnectFour.create({ cols: 8, rows: 7 }));
  await timeCallAfterAbort(othello.createEngine(), Othello.fromNotation('f5f4c3e6d7f6'));
  const gomoku = TicTacToe.fromNotation('h8 i9', { rows: 15, cols: 15, connect: 5 });
  await timeCallAfterAbort(ticTacToe.createEngine(), gomoku);

  const [a, b] = [othello.createBot('medium'), othello.createBot('hard')];
  for await (const { final } of playGames({ start: Othello.create(), a, b, games: 1, seed: 1 })) {
    const [one, two] = [await timeReview(final, 1), await timeReview(final, 2)];
    console.log(
      `A review of Othello: ${one.toFixed(1)} s with one worker, ${two.toFixed(1)} s with two; a ratio of ${(two / one).toFixed(2)}.`,
    );
  }
}
