// The searches that run on the calling thread.

import { checkChoice, checkInteger, checkOptions, GameError } from '@gridgames/core';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { KERNEL } from '../../generated/kernels';
import type { Board } from '../board';
import { VISIBLE_HEIGHT } from '../collision';
import { checkBoard } from '../options';
import { PIECE_TYPES, type PieceType } from '../pieces';
import { checkPieceTypes } from '../queue';
import { Kernel, LONGEST_QUEUE } from './kernel';
import type { Placement } from './placement';

/** Options of {@link findPerfectClear}. */
export interface PerfectClearOptions {
  /** Whether hold may be used. It starts empty. By default true. */
  hold?: boolean;
  /** The most rows to clear, from 1 to 20. By default 4, or the board's height if that is more. */
  height?: number;
  /** The most placements to try before giving up with an error. By default 50 million: some seconds. */
  nodes?: number;
}

/** Nine pieces already have trillions of sequences. */
const DEEPEST_PERFT = 9;
const DEFAULT_NODES = 50_000_000;

let started: Kernel | undefined;

function kernel(): Kernel {
  started ??= new Kernel(loadKernel(KERNEL));
  return started;
}

/**
 * Every resting place that a new piece can reach, once for each set of four cells, with its best spin.
 * Neither gravity nor the limit on moves is counted; `actionsFor` says whether a game allows a placement.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { placements } from '@gridgames/tetris/engine';
 *
 * console.log(placements(Board.empty(), 'T').length); // 34
 * ```
 */
export function placements(board: Board, type: PieceType): readonly Placement[] {
  return kernel().placements(checkBoard(board).stack, checkChoice('A piece type', type, PIECE_TYPES));
}

/**
 * How many sequences of placements the queue has, in order and without hold. Each piece starts facing north with
 * its centre at x 4, y 19; placements on the same cells count once; and full rows clear.
 * @throws GameError 'too-large' for more than nine pieces.
 */
export function perft(board: Board, queue: readonly PieceType[]): number {
  const pieces = checkPieceTypes(queue);
  if (pieces.length > DEEPEST_PERFT) {
    throw new GameError('too-large', `perft counts at most ${DEEPEST_PERFT} pieces, not ${pieces.length}.`);
  }
  return kernel().perft(checkBoard(board).stack, pieces);
}

/**
 * The fewest placements that empty the board within `height` rows, or null if there are none. Each is on the board
 * that the one before it leaves. queue[0] is the piece in hand; a held piece may be played last.
 * @throws GameError 'too-large' if `nodes` placements do not settle the question.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { findPerfectClear } from '@gridgames/tetris/engine';
 *
 * const board = Board.fromRows(['######....', '######....']);
 * console.log(findPerfectClear(board, ['O', 'T', 'O'])?.map(({ piece }) => piece.type)); // ['O', 'O']
 * ```
 */
export function findPerfectClear(
  board: Board,
  queue: readonly PieceType[],
  options?: PerfectClearOptions,
): readonly Placement[] | null {
  const { stack } = checkBoard(board);
  const {
    hold = true,
    height = Math.min(Math.max(stack.length, 4), VISIBLE_HEIGHT),
    nodes = DEFAULT_NODES,
  } = checkOptions(options, ['hold', 'height', 'nodes']);
  const limits = {
    hold: checkChoice('hold', hold, [true, false]),
    height: checkInteger('height', height, 1, VISIBLE_HEIGHT),
    nodes: checkInteger('nodes', nodes, 1),
  };
  // Twenty rows take 50 pieces, so none that is cut off could have been used.
  const found = kernel().perfectClear(stack, checkPieceTypes(queue).slice(0, LONGEST_QUEUE), limits);
  if (found !== 'out-of-nodes') return found;
  throw new GameError(
    'too-large',
    `No answer after ${limits.nodes} placements; raise nodes, or lower height.`,
  );
}
