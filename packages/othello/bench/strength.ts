// Usage: tsx bench/strength.ts --openings FILE [--games N] [--first N] [--depth N | --time MS] -- PROGRAM [ARGUMENTS]
// Plays a program that speaks GTP, with no book. FILE has one transcript a line; each opening is played from both sides.
// --time is CPU time, so that a busy machine favours neither side; give the program the same by its own arguments.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { reportMatch, startProgram } from '@gridgames/engine-kit/bench';
import { createRandom, Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { gtpBot } from '@gridgames/othello/protocols';
import { useCpuClock } from '@gridgames/tooling/measure';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    openings: { type: 'string' },
    games: { type: 'string', default: '200' },
    first: { type: 'string', default: '0' },
    depth: { type: 'string', default: '4' },
    time: { type: 'string' },
  },
});
if (!values.openings) throw new Error('Give --openings FILE.');
const [games, firstIndex] = [Number(values.games), Number(values.first)];
const limits = values.time ? { timeMs: Number(values.time) } : { depth: Number(values.depth) };

const unused = readFileSync(values.openings, 'utf8').trim().split('\n');
const random = createRandom('openings');
const start = Array.from({ length: Math.min(Math.ceil((firstIndex + games) / 2), unused.length) }, () =>
  Othello.fromNotation(unused.splice(random.int(unused.length), 1)[0]!),
);

const engine = createEngine({ worker: false, book: false });
// WebAssembly is optimized only once it has run for a while.
await engine.search(start[0]!, { depth: 18 });
useCpuClock();

let moves = 0;
let milliseconds = 0;
const peer = startProgram(positionals);
await reportMatch(
  `${values.time ? `${values.time} ms` : `Depth ${values.depth}`} against ${positionals.join(' ')}`,
  {
    start,
    async a(game) {
      const before = performance.now();
      const { move } = await engine.search(game, limits);
      if (move !== 'pass') moves++;
      milliseconds += performance.now() - before;
      return move;
    },
    b: gtpBot(peer),
    games: Math.min(games, 2 * start.length),
    firstIndex,
  },
  ({ index, seats, final }) =>
    console.error(`Game ${index}: ${seats[1] === 'a' ? 'black' : 'white'} ${final.toNotation()}`),
).finally(peer.stop);
console.log(`This engine took ${(milliseconds / moves).toFixed(1)} ms a move.`);
