import { checkChoice, checkInteger, checkOptions, GameError } from '@gridgames/core';
import type { Board } from '../board';
import { checkBoard, checkRules } from '../options';
import { PIECE_TYPES, type PieceType } from '../pieces';
import { checkPieceTypes, type Queue } from '../queue';
import { type RotationSystem, type Rules, resolveRules } from '../rules';
import { localKernel } from './local-kernel';
import type { Placement } from './placement';

/** Options of {@link perft}. */
export interface PerftOptions {
  /** By default 'srs'. */
  rotation?: RotationSystem;
  /** The highest count to go to, or Infinity. By default 4,000 million: a bag of seven, in about half a minute. */
  nodes?: number;
}

const MAX_PERFT_PIECES = 9;
const DEFAULT_PERFT_NODES = 4_000_000_000;
/** A board gets rougher with each piece, and so has about this many times the placements. */
const PERFT_GROWTH = 1.05;

export function checkNodes(nodes: unknown, byDefault: number): number {
  return nodes === Infinity ? nodes : checkInteger('nodes', nodes === undefined ? byDefault : nodes, 1);
}

/**
 * Every resting place that a new piece can reach, once for each set of four cells, with its best spin.
 * Of the `rules`, which may be a game's `options`, `rotation` and `spins` count. Gravity, the speed of soft drop and
 * the limit on moves do not; `actionsFor` says whether a game allows a placement.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { placements } from '@gridgames/tetris/engine';
 *
 * console.log(placements(Board.empty(), 'T', { rotation: 'srs+' }).length); // 34
 * ```
 */
export function placements(board: Board, type: PieceType, rules?: Partial<Rules>): readonly Placement[] {
  const field = { stack: checkBoard(board).stack, rules: checkRules(rules) };
  return localKernel().placements(field, checkChoice('A piece type', type, PIECE_TYPES));
}

/**
 * How many sequences of placements the queue has, in order and without hold. Each piece starts facing north with
 * its centre at x 4, y 19; placements on the same cells count once; and full rows clear.
 * @throws GameError 'too-large' for more than nine pieces, or a count over `nodes`: at once, where an estimate shows it.
 */
export function perft(board: Board, queue: Queue, options?: PerftOptions): number {
  const pieces = checkPieceTypes(queue);
  const given = checkOptions(options, ['rotation', 'nodes']);
  const field = { stack: checkBoard(board).stack, rules: resolveRules(given) };
  const nodes = checkNodes(given.nodes, DEFAULT_PERFT_NODES);
  if (pieces.length > MAX_PERFT_PIECES) {
    throw new GameError(
      'too-large',
      `perft counts at most ${MAX_PERFT_PIECES} pieces, not ${pieces.length}.`,
    );
  }
  const kernel = localKernel();
  const estimate = pieces.reduce(
    (count, type) => count * kernel.perft(field, [type], Infinity) * PERFT_GROWTH,
    1,
  );
  // A short count costs nothing, so there the estimate does not get to refuse one that is just within the limit.
  const isHopeless = estimate > Math.max(nodes, DEFAULT_PERFT_NODES);
  const count = isHopeless ? Infinity : kernel.perft(field, pieces, nodes);
  if (count <= nodes) return count;
  throw new GameError(
    'too-large',
    `The queue seems to have over ${nodes} sequences; shorten it, or raise nodes.`,
  );
}
