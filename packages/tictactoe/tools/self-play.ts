import type { Random } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import type { Task } from '@gridgames/engine-kit/worker';
import type { Kernel } from '../src/engine/kernel';
import { type Problem, toProblem } from '../src/engine/problem';
import { TicTacToe } from '../src/tictactoe';

/** A searched position in which no line is about to be made. */
export interface Sample {
  /** Each empty cell's shape for the side to move, then for the other. The first cell is the search's choice. */
  readonly shapes: Uint16Array;
  /** Whether that choice was worth learning: the game was not yet lost. */
  readonly isOpen: boolean;
  /** The chance that the side to move wins. */
  target: number;
}

/** Leaves the kernel at the task's position. */
export type Search = (task: Task<Problem>) => Evaluation<number>;

const FIVE = 14;
const DEPTH = 5;
const SIZE = 15;
const LONGEST_GAME = 80;
const LAMBDA = 0.6;
/** Straying shows the weights the poor positions that a search meets, and keeps games close. */
const STRAYS = { ahead: 0.4, otherwise: 0.08, among: 12 };
/** A win this near is the search's business rather than the estimate's. */
const PLAIN_WIN_PLIES = 7;
/** The engine's score for an estimate of v is v / (|v| + 400), and 200 is a unit of log odds. */
const logOdds = (score: number) => (2 * score) / (1 - Math.abs(score));

export function patternsOf(shape: number): number[] {
  return [shape & 15, (shape >> 4) & 15, (shape >> 8) & 15, shape >> 12];
}

function opening(random: Random): TicTacToe {
  let game = TicTacToe.create({ rows: SIZE, cols: SIZE, connect: 5 });
  const corner = random.int(SIZE - 5) * SIZE + random.int(SIZE - 5);
  for (let stones = 2 + random.int(5); stones > 0; stones--) {
    const move = corner + random.int(6) * SIZE + random.int(6);
    if (game.canPlay(move)) game = game.play(move);
  }
  return game;
}

/** Plays one game. A sample's target is the TD return of the search's scores, cut where a move strayed. */
export function playGame(kernel: Kernel, search: Search, random: Random): Sample[] {
  const steps: { sample: Sample; isKept: boolean; strayed: boolean }[] = [];
  for (let game = opening(random); !game.outcome && steps.length < LONGEST_GAME; ) {
    const task = {
      position: toProblem(game),
      wanted: 'best',
      mustBeExact: false,
      depth: DEPTH,
      top: Infinity,
      nodes: Infinity,
      timeMs: Infinity,
      nodesPerMs: 1,
    } as const;
    const { move, score, result } = search(task);
    const others = kernel.moves().filter((other) => other !== move);
    const shapes = Uint16Array.from(
      [move, ...others].flatMap((cell) => [kernel.shapeOf(cell, 0), kernel.shapeOf(cell, 1)]),
    );
    const target = result ? (Math.sign(score) + 1) / 2 : 1 / (1 + Math.exp(-logOdds(score)));
    const isPlain = result !== null && others.length + 1 - 2 * Math.abs(score) < PLAIN_WIN_PLIES;
    const isForced = shapes.some((shape) => patternsOf(shape).includes(FIVE));
    const strayed = !isForced && random.next() < (target > 0.8 ? STRAYS.ahead : STRAYS.otherwise);
    steps.push({
      sample: { shapes, isOpen: result !== 'loss', target },
      isKept: !isForced && !isPlain,
      strayed,
    });
    if (isPlain) break;
    game = game.play(strayed ? random.pick(others.slice(0, STRAYS.among)) : move);
  }
  for (let index = steps.length - 2; index >= 0; index--) {
    const { sample, strayed } = steps[index]!;
    const isProven = sample.target === 0 || sample.target === 1;
    if (!strayed && !isProven)
      sample.target += LAMBDA * (1 - steps[index + 1]!.sample.target - sample.target);
  }
  return steps.filter(({ isKept }) => isKept).map(({ sample }) => sample);
}
