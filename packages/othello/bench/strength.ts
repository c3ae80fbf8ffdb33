// Usage: tsx bench/strength.ts --openings FILE [--games N] [--depth N] -- PROGRAM [ARGUMENTS]
// Plays a program that speaks GTP. FILE has one transcript a line; each opening is played from both sides.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { reportMatch, startProgram } from '@gridgames/engine-kit/bench';
import { createRandom, Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { gtpBot } from '@gridgames/othello/protocols';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    openings: { type: 'string' },
    games: { type: 'string', default: '200' },
    depth: { type: 'string', default: '4' },
  },
});
if (!values.openings) throw new Error('Give --openings FILE.');
const [games, depth] = [Number(values.games), Number(values.depth)];

const unused = readFileSync(values.openings, 'utf8').trim().split('\n');
const random = createRandom('openings');
const start = Array.from({ length: Math.min(Math.ceil(games / 2), unused.length) }, () =>
  Othello.fromNotation(unused.splice(random.int(unused.length), 1)[0]!),
);

const engine = createEngine({ worker: false });
const peer = startProgram(positionals);
await reportMatch(`Depth ${depth} against ${positionals.join(' ')}`, {
  start,
  a: async (game) => (await engine.search(game, { depth })).move,
  b: gtpBot(peer),
  games: Math.min(games, 2 * start.length),
}).finally(peer.stop);
