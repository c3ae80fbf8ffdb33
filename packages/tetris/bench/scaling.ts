import assert from 'node:assert/strict';
import { type Action, createRandom, Replay, Tetris } from '@gridgames/tetris';
import { rate } from '@gridgames/tooling/measure';
import { planPiece } from './planner';

const SHORT = 2000;
const LONG = 10 * SHORT;
const SEEKS = 200;
const SECONDS = 0.5;
// Each piece is played as it spawns, so that high levels do not spoil the plan.
const OPTIONS = { seed: 1, mode: 'endless', entryDelay: 400 } as const;

function playPiece(game: Tetris, actions: readonly Action[]): void {
  for (const action of actions) game.tap(action);
  game.advance(OPTIONS.entryDelay);
}

function keptKb(make: () => unknown, copies: number): number {
  const heap = () => {
    gc!();
    return process.memoryUsage().heapUsed;
  };
  const before = heap();
  const kept = Array.from({ length: copies }, make);
  return (heap() - before) / kept.length / 1000;
}

async function cpuMs(work: () => unknown): Promise<number> {
  const once = () => {
    work();
    return 1;
  };
  return 1000 / (await rate(once, SECONDS));
}

async function measure(plan: readonly Action[][]): Promise<Record<string, number>> {
  const play = () => {
    const game = Tetris.create(OPTIONS);
    for (const actions of plan) playPiece(game, actions);
    return game;
  };
  const save = play().toJSON();
  assert.equal(save.result.piecesPlaced, plan.length, 'The planned game was lost.');
  const replay = Replay.fromJSON(save);
  const random = createRandom('seeks');
  const times = Array.from({ length: SEEKS }, () => random.int(replay.durationMs));
  const copies = (10 * LONG) / plan.length;
  return {
    'play, ms': await cpuMs(play),
    'play and save, ms': await cpuMs(() => JSON.stringify(play())),
    'load a game, ms': await cpuMs(() => Tetris.fromJSON(save)),
    'load a replay, ms': await cpuMs(() => Replay.fromJSON(save)),
    'watch at 60 Hz, ms': await cpuMs(() => {
      for (let ms = 0; ms < replay.durationMs; ms += 1000 / 60) replay.at(ms);
    }),
    [`${SEEKS} random seeks, ms`]: await cpuMs(() => times.map((ms) => replay.at(ms))),
    'save, kB': JSON.stringify(save).length / 1000,
    'game in memory, kB': keptKb(play, copies),
    'replay in memory, kB': keptKb(() => Replay.fromJSON(save), copies),
  };
}

/** Each cost for a game and for one ten times as long. */
export async function reportScaling(): Promise<void> {
  const game = Tetris.create(OPTIONS);
  const plan = Array.from({ length: LONG }, () => {
    const actions = planPiece(game.state);
    playPiece(game, actions);
    return actions;
  });
  const short = await measure(plan.slice(0, SHORT));
  const long = await measure(plan);
  const round = (value: number) => Number(value.toPrecision(3));
  const rows = Object.entries(short).map(([name, cost]) => [
    name,
    {
      [`${SHORT} pieces`]: round(cost),
      [`${LONG} pieces`]: round(long[name]!),
      ratio: round(long[name]! / cost),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

/** The cost of the longest possible wait, in the settings with the most events in it. */
export async function reportLongWaits(): Promise<void> {
  const settings = [
    { level: 1, arr: 1 },
    { level: 1, arr: 0, das: 0 },
    { level: 20, arr: 0, das: 0 },
  ];
  for (const options of settings) {
    const ms = await cpuMs(() => {
      const game = Tetris.create({ ...options, seed: 1 });
      game.press('left');
      game.advance(Number.MAX_VALUE);
    });
    console.log(`advance(Number.MAX_VALUE), left held, ${JSON.stringify(options)}: ${ms.toFixed(3)} ms`);
  }
}
