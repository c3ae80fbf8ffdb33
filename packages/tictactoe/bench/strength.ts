// Usage: tsx bench/strength.ts [--games N] [--time MS] [--exact] -- PROGRAM [ARGUMENTS]
// Master plays gomoku against a program that speaks the Piskvork protocol, with MS a move for both.
import { parseArgs } from 'node:util';
import { reportMatch, startProgram } from '@gridgames/engine-kit/bench';
import { createBot, createEngine } from '@gridgames/tictactoe/engine';
import { gomocupBot } from '@gridgames/tictactoe/protocols';
import { evenOpenings } from './openings';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '40' },
    time: { type: 'string', default: '200' },
    exact: { type: 'boolean', default: false },
  },
});
const [games, timeMs] = [Number(values.games), Number(values.time)];
const start = await evenOpenings(Math.ceil(games / 2), values.exact);
const peer = startProgram(positionals);
await reportMatch(`Master against ${positionals[0]} at ${timeMs} ms`, {
  start,
  a: createBot('master', { engine: createEngine({ worker: false }), maxTimeMs: timeMs }),
  b: gomocupBot(peer, { timeMs }),
  games,
}).finally(peer.stop);
