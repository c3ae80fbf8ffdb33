// Usage: tsx bench/strength.ts [--games N] [--time MS] [--exact] -- PROGRAM [ARGUMENTS]
// Master plays gomoku against a program that speaks the Piskvork protocol, with MS a move for both.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import type { TicTacToe } from '@gridgames/tictactoe';
import { type Bot, createBot, createEngine } from '@gridgames/tictactoe/engine';
import { evenOpenings, GOMOKU, match } from './match';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '40' },
    time: { type: 'string', default: '200' },
    exact: { type: 'boolean', default: false },
  },
});
const [program, ...programArguments] = positionals;
if (!program) throw new Error('After --, give the program to play.');

const child = spawn(program, programArguments, { stdio: ['pipe', 'pipe', 'inherit'] });
const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
async function ask(...lines: string[]): Promise<string> {
  child.stdin.write(`${lines.join('\r\n')}\r\n`);
  for (;;) {
    const { value, done } = await replies.next();
    if (done || /^(ERROR|UNKNOWN)/.test(value)) throw new Error(`${program} refused "${lines[0]}": ${value}`);
    if (/^(OK|\d)/.test(value)) return value;
  }
}

const size = GOMOKU.cols;
const point = (move: number) => `${move % size},${Math.floor(move / size)}`;
/** The game as the program last left it. It is sent whole only when it starts, so the program keeps its table. */
let known = '';

const peer: Bot<TicTacToe> = async (game) => {
  const moves = game.moves();
  const goesOn = moves.slice(0, -1).join() === known;
  if (!goesOn) await ask(`START ${size}`);
  const info = [
    `rule ${Number(values.exact)}`,
    `timeout_turn ${values.time}`,
    'timeout_match 0',
    'time_left 2147483647',
  ];
  const stones = moves.map((move, index) => `${point(move)},${(moves.length - index) % 2 ? 2 : 1}`);
  const reply = goesOn
    ? await ask(`TURN ${point(moves.at(-1)!)}`)
    : await ask(...info.map((line) => `INFO ${line}`), 'BOARD', ...stones, 'DONE');
  const [x, y] = reply.split(',').map(Number);
  known = [...moves, y! * size + x!].join();
  return y! * size + x!;
};

const master = createBot('master', {
  engine: createEngine({ worker: false }),
  maxTimeMs: Number(values.time),
});
try {
  const openings = await evenOpenings(Number(values.games) >> 1, values.exact);
  await match(`Master against ${program} at ${values.time} ms`, master, peer, openings);
} finally {
  child.stdin.end('END\r\n');
}
