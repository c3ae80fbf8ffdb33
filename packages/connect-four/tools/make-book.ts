// Makes the opening book: solves every position with 8 discs, and works back from those to the empty board.
// Each score goes to a checkpoint at once, so a run can be stopped and started again. A second
// process with --backwards shares the work; whichever finds nothing left to solve writes the book.

import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ConnectFour } from '../src/connect-four';
import { BOOK_DISCS, bookIndex, entriesBefore } from '../src/engine/book-index';
import { writeScore } from '../src/engine/book-text';
import { type EncodedPosition, encode } from '../src/engine/encoding';
import { Kernel } from '../src/engine/kernel';
import { lossScore } from '../src/engine/scores';
import { loadKernels } from './kernels';

const BOOK = 'src/engine/book.txt';
const CHECKPOINT = '.cache/book-scores.txt';
const BATCH = 250;
const LINE_WIDTH = 100;

const { values: options } = parseArgs({
  options: { backwards: { type: 'boolean' }, 'memory-mb': { type: 'string', default: '2048' } },
});

const indexOf = (game: ConnectFour) => bookIndex(encode(game))!;
const isLeaf = (game: ConnectFour) => game.moves().length === BOOK_DISCS;

/** In the order of play, so that neighbours follow each other and find their common ground in the table. */
function listLeaves(): [index: number, position: EncodedPosition][] {
  const leaves: [number, EncodedPosition][] = [];
  const seen = new Set<number>();
  const visit = (game: ConnectFour) => {
    const index = indexOf(game);
    if (game.outcome || seen.has(index)) return;
    seen.add(index);
    if (isLeaf(game)) leaves.push([index, encode(game)]);
    else for (const move of game.legalMoves()) visit(game.play(move));
  };
  visit(ConnectFour.create());
  return leaves;
}

/** The semicolon shows that a line was written whole. */
function readCheckpoint(): Map<number, number> {
  const records = readFileSync(CHECKPOINT, 'utf8').matchAll(/^(\d+) (-?\d+);$/gm);
  return new Map(Array.from(records, ([, index, score]) => [Number(index), Number(score)]));
}

async function solveLeaves(): Promise<void> {
  const leaves = options.backwards ? listLeaves().reverse() : listLeaves();
  const kernel = new Kernel(await loadKernels(), Number(options['memory-mb']));
  for (;;) {
    const solved = readCheckpoint();
    const unsolved = leaves.filter(([index]) => !solved.has(index));
    console.error(`${unsolved.length} of ${leaves.length} to solve, after ${Math.round(process.uptime())} s`);
    if (unsolved.length === 0) return;
    for (const [index, position] of unsolved.slice(0, BATCH)) {
      kernel.begin(position);
      kernel.search({ wanted: 'best', top: 1 }, () => false);
      appendFileSync(CHECKPOINT, `\n${index} ${kernel.bounds(kernel.bestMove).lower};`);
    }
  }
}

function writeBook(): void {
  const scores = readCheckpoint();
  const scoreOf = (game: ConnectFour): number => {
    const index = indexOf(game);
    const score =
      scores.get(index) ??
      (game.outcome
        ? lossScore(encode(game).empties + 2)
        : Math.max(...game.legalMoves().map((move) => -scoreOf(game.play(move)))));
    scores.set(index, score);
    return score;
  };
  console.error(`The empty board scores ${scoreOf(ConnectFour.create())}.`);
  const text = Array.from({ length: entriesBefore(BOOK_DISCS + 1) }, (_, index) =>
    writeScore(scores.get(index)),
  );
  writeFileSync(
    BOOK,
    `${text
      .join('')
      .match(new RegExp(`.{1,${LINE_WIDTH}}`, 'g'))!
      .join('\n')}\n`,
  );
}

mkdirSync('.cache', { recursive: true });
appendFileSync(CHECKPOINT, '');
await solveLeaves();
writeBook();
