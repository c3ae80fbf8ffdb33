// Usage: pnpm bench:engine [--cobra FILE]..., where FILE is cobra-movegen's built bench. Times are CPU time.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Board, PIECE_TYPES, PieceQueue, type PieceType } from '@gridgames/tetris';
import { findPerfectClear, perft } from '@gridgames/tetris/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values } = parseArgs({ options: { cobra: { type: 'string', multiple: true, default: [] } } });
const QUEUES = ['IOLJSZ', 'TIOLJS', 'ZTIOLJ', 'SZTIOL', 'JSZTIO', 'LJSZTI', 'OLJSZT'];

function timed<T>(work: () => T): [result: T, seconds: number] {
  const start = cpuSeconds();
  return [work(), cpuSeconds() - start];
}

/** cobra-movegen reports time on the clock, so the shell measures it. */
function runCobra(file: string, queue: string): [count: number, seconds: number] {
  const script = 'TIMEFORMAT="%U %S"; time "$0" "$1"';
  const { stdout, stderr, status } = spawnSync('bash', ['-c', script, file, queue], { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  const [user, system] = stderr.split(' ').map(Number);
  return [Number(/Nodes: (\d+)/.exec(stdout)![1]), user! + system!];
}

function ordersOf(pieces: readonly PieceType[], length: number): PieceType[][] {
  if (length === 0) return [[]];
  return pieces.flatMap((first, index) =>
    ordersOf(pieces.toSpliced(index, 1), length - 1).map((rest) => [first, ...rest]),
  );
}

// First, so that the time includes starting the kernel.
const opener = Board.fromRows(['####....##', '####...###', '####..####', '####...###']);
const [solved, openerSeconds] = timed(() =>
  ordersOf(PIECE_TYPES, 4).filter((queue) => findPerfectClear(opener, queue)),
);
console.log(`Perfect clear opener: ${solved.length} of 840 orders in ${openerSeconds.toFixed(3)} s`);

const bags = Array.from({ length: 20 }, (_, seed) => PieceQueue.create(seed).peek(11));
const firstClears = bags.map((queue) => timed(() => findPerfectClear(Board.empty(), queue)));
const times = firstClears.map(([, seconds]) => seconds).sort((a, b) => a - b);
console.log(
  `Empty board, 11 pieces: ${firstClears.filter(([found]) => found).length} of 20 solved; ` +
    `median ${times[10]!.toFixed(3)} s, slowest ${times[19]!.toFixed(3)} s`,
);

let total = 0;
let ourSeconds = 0;
const cobraSeconds = values.cobra.map(() => 0);
for (const queue of QUEUES) {
  const [count, seconds] = timed(() => perft(Board.empty(), [...queue] as PieceType[]));
  total += count;
  ourSeconds += seconds;
  for (const [index, file] of values.cobra.entries()) {
    const [theirCount, theirSeconds] = runCobra(file, queue);
    assert.equal(count, theirCount, queue);
    cobraSeconds[index]! += theirSeconds;
  }
}
const speed = (seconds: number) => `${(total / seconds / 1e6).toFixed(0)} million placements a second`;
console.log(`perft: ${speed(ourSeconds)}`);
for (const [index, seconds] of cobraSeconds.entries()) {
  console.log(`  ${values.cobra[index]}: ${speed(seconds)}; ratio ${(seconds / ourSeconds).toFixed(2)}`);
}
