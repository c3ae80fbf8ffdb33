// How long a user waits, with a default engine: tsx bench/latency.ts [--games N]

import { parseArgs } from 'node:util';
import { ConnectFour } from '@gridgames/connect-four';
import { type Bot, createBot, createEngine, playGames } from '@gridgames/connect-four/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values: options } = parseArgs({
  options: { games: { type: 'string', default: '10' } },
});
const engine = createEngine();

function summarise(title: string, ms: number[]): void {
  ms.sort((a, b) => a - b);
  const at = (share: number) => ms[Math.ceil(share * ms.length) - 1]!.toFixed(2);
  console.log(`${title}, ms: median ${at(0.5)}, 99% ${at(0.99)}, most ${at(1)} (of ${ms.length})`);
}

async function timed<T>(times: number[], work: () => T | Promise<T>): Promise<T> {
  const start = cpuSeconds();
  const result = await work();
  times.push(1000 * (cpuSeconds() - start));
  return result;
}

const bookTimes: number[] = [];
let games = [ConnectFour.create()];
for (let discs = 0; ; discs++) {
  for (const game of games) {
    // The better of two, since collecting this script's own garbage can fall into either.
    const times: number[] = [];
    const moves = await timed(times, () => engine.analyze(game));
    await timed(times, () => engine.analyze(game));
    bookTimes.push(Math.min(...times));
    if (discs === 0) console.log(`The first analysis of all, CPU ms: ${times[0]!.toFixed(2)}`);
    if (!moves.every(({ exact }) => exact)) throw new Error(`${game.toNotation()} was not analysed exactly.`);
  }
  if (discs === 7) break;
  const next = games.flatMap((game) => game.legalMoves().map((move) => game.play(move)));
  games = [...new Map(next.filter((game) => !game.outcome).map((game) => [game.toString(), game])).values()];
}
summarise('Analysis of every book position, CPU', bookTimes);

for (const level of ['easy', 'medium', 'hard', 'master'] as const) {
  const times: number[] = [];
  const master = createBot('master', { engine });
  const a: Bot<ConnectFour> = (position, context) => {
    if (position.moves().length < 2) engine.clear();
    return timed(times, () => master(position, context));
  };
  const b = createBot(level);
  for await (const { forfeit } of playGames({
    start: ConnectFour.create(),
    a,
    b,
    games: Number(options.games),
    seed: level,
  })) {
    if (forfeit) throw new Error(forfeit.reason);
  }
  summarise(`Master's move against ${level}, CPU`, times);
}
