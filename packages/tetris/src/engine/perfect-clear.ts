import { checkChoice, checkInteger, checkOptions, GameError } from '@gridgames/core';
import { checkLimits } from '@gridgames/engine-kit';
import type { Board } from '../board';
import { type Stack, VISIBLE_HEIGHT } from '../collision';
import { checkBoard } from '../options';
import { checkPieceTypes, type Queue } from '../queue';
import { type Rules, resolveRules } from '../rules';
import { checkWorker, runSearch } from './hosts';
import { localKernel } from './local-kernel';
import { checkNodes } from './moves';
import { parsePattern } from './pattern';
import { type PerfectClearProgress, piecesToFill, solveQueue } from './perfect-clear-search';
import type { Placement } from './placement';
import { type BotView, checkView } from './view';

/** Options of {@link findPerfectClear}. `rotation` and `spins` are as for a game. */
export interface PerfectClearOptions extends Partial<Pick<Rules, 'rotation' | 'spins'>> {
  /** Whether hold may be used. It starts empty. By default true. */
  hold?: boolean;
  /** From 1 to 20 rows. By default 4, or the board's height if that is more. */
  height?: number;
  /** The most placements to try before giving up with an error, or Infinity. By default 50 million: some seconds. */
  nodes?: number;
}

/** Options of {@link perfectClearChance} and {@link perfectClearSolutions}. */
export interface PatternOptions extends PerfectClearOptions {
  /** As for one queue, but by default 1,000 million: a minute or two. */
  nodes?: number;
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called up to 25 times a second. */
  onProgress?: (progress: PerfectClearProgress) => void;
  /** False searches on the calling thread. */
  worker?: boolean;
}

const DEFAULT_QUEUE_NODES = 50_000_000;
const DEFAULT_PATTERN_NODES = 1_000_000_000;
const OPTION_NAMES = ['hold', 'height', 'nodes', 'rotation', 'spins'] as const;

function checkHeight(
  stack: Stack,
  height: unknown = Math.min(Math.max(stack.length, 4), VISIBLE_HEIGHT),
): number {
  return checkInteger('height', height, 1, VISIBLE_HEIGHT);
}

function checkHold(hold: unknown = true): boolean {
  return checkChoice('hold', hold, [true, false]);
}

/**
 * The fewest placements that empty the board within `height` rows, or null if there are none. Each is on the board
 * that the one before it leaves. The queue's first piece is the one in hand; a held piece may be played last.
 * It runs on the calling thread.
 * @throws GameError 'too-large' if `nodes` placements do not settle the question.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { findPerfectClear } from '@gridgames/tetris/engine';
 *
 * const board = Board.fromRows(['######....', '######....']);
 * console.log(findPerfectClear(board, 'OTO')?.map(({ piece }) => piece.type)); // ['O', 'O']
 * ```
 */
export function findPerfectClear(
  board: Board,
  queue: Queue,
  options?: PerfectClearOptions,
): readonly Placement[] | null {
  const { stack } = checkBoard(board);
  const given = checkOptions(options, OPTION_NAMES);
  return solveQueue(localKernel(), {
    stack,
    rules: resolveRules(given),
    queue: checkPieceTypes(queue).join(''),
    swapsFrom: checkHold(given.hold) ? 0 : null,
    maxRows: checkHeight(stack, given.height),
    nodes: checkNodes(given.nodes, DEFAULT_QUEUE_NODES),
  });
}

/**
 * {@link findPerfectClear} for a running game, in a worker: with its rules, its hold and the pieces that it shows.
 * The piece in play counts as new, wherever it has got to. Null too if no piece is in play.
 */
export async function perfectClearFor(
  state: BotView,
  options?: Pick<PatternOptions, 'height' | 'nodes' | 'signal' | 'worker'>,
): Promise<readonly Placement[] | null> {
  const { height, nodes, worker } = checkOptions(options, ['height', 'nodes', 'signal', 'worker']);
  const { signal } = checkLimits({ signal: options?.signal }, ['signal']);
  const view = checkView(state);
  if (!view) return null;
  const { stack, rules, piece, hold, canHold, next } = view;
  const problem = {
    stack,
    rules,
    queue: (hold ?? '') + piece.type + next.join(''),
    // An empty hold that cannot be used now is no state of a game; it is taken for a game without hold.
    swapsFrom: canHold ? 0 : hold && 1,
    maxRows: checkHeight(stack, height),
    nodes: checkNodes(nodes, DEFAULT_QUEUE_NODES),
  };
  return runSearch({ kind: 'clear', problem }, checkWorker(worker), { signal });
}

function piecesNeeded(stack: Stack, rows: number): number {
  if (stack.length > rows) {
    throw new GameError(
      'invalid-options',
      `The board is ${stack.length} rows high, and height only ${rows}.`,
    );
  }
  const pieces = piecesToFill(stack, rows);
  if (Number.isInteger(pieces) && pieces > 0) return pieces;
  const cause = `The lowest ${rows} rows have ${pieces * 4} empty cells, which no number of pieces fills`;
  throw new GameError('invalid-options', `${cause}; try another height.`);
}

function searchPattern<Kind extends 'chance' | 'solutions'>(
  kind: Kind,
  board: Board,
  text: string,
  options: PatternOptions | undefined,
) {
  const { stack } = checkBoard(board);
  const given = checkOptions(options, [...OPTION_NAMES, 'signal', 'onProgress', 'worker']);
  const call = { signal: options?.signal, onProgress: options?.onProgress };
  checkLimits(call as object, ['signal', 'onProgress']);
  const hold = checkHold(given.hold);
  const rows = checkHeight(stack, given.height);
  const pieces = piecesNeeded(stack, rows);
  const pattern = parsePattern(text, pieces, hold ? pieces + 1 : pieces);
  const nodes = checkNodes(given.nodes, DEFAULT_PATTERN_NODES);
  const problem = { stack, rules: resolveRules(given), pattern, hold, rows, nodes };
  return runSearch<Kind>({ kind, problem }, checkWorker(given.worker), call);
}

/**
 * solution-finder's `percent`: how many of a pattern's queues can clear exactly `height` rows. Queues are first cut
 * to the pieces that can be used, and each counts once. It runs in a worker.
 *
 * It rejects with GameError 'malformed' for a bad pattern, 'invalid-options' if no pieces fill those rows or the
 * pattern has too few, and 'too-large' for over a million queues or when `nodes` are spent.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { perfectClearChance } from '@gridgames/tetris/engine';
 *
 * const opener = Board.fromRows(['####....##', '####...###', '####..####', '####...###']);
 * console.log(await perfectClearChance(opener, '*p4')); // { solved: 514, total: 840 }
 * ```
 */
export async function perfectClearChance(
  board: Board,
  pattern: string,
  options?: PatternOptions,
): Promise<{ readonly solved: number; readonly total: number }> {
  return searchPattern('chance', board, pattern, options);
}

/**
 * solution-finder's `path`: every distinct tiling of exactly `height` rows that one of the pattern's queues can
 * build, each as placements in an order that works. It rejects as {@link perfectClearChance} does, and with
 * 'too-large' for over 100,000 solutions.
 */
export async function perfectClearSolutions(
  board: Board,
  pattern: string,
  options?: PatternOptions,
): Promise<readonly (readonly Placement[])[]> {
  return searchPattern('solutions', board, pattern, options);
}
