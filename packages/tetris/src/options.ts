import { checkChoice, checkInteger, checkOptions, describeValue, GameError } from '@gridgames/core';
import { Board } from './board';
import { BOARD_HEIGHT } from './collision';
import { hasLevels, MODES, type Mode } from './modes';
import type { PieceType } from './pieces';
import { checkPieceTypes, checkSeed } from './queue';

/** How a game is set up. Times are whole milliseconds, from 0 to 10,000. */
export interface TetrisOptions {
  /** Decides the pieces and the holes in garbage. By default a random one, which the game's options show. */
  seed?: number | string;
  /** By default marathon. */
  mode?: Mode;
  /** The starting level, from 1 (the default) to 100. Sprint and ultra are always played at level 1. */
  level?: number;
  /** The cells to start with. */
  board?: Board;
  /** The first pieces. The seeded bag follows them. */
  queue?: readonly PieceType[];
  /** How long a direction is held before it repeats. By default 167. */
  das?: number;
  /** The time between repeats; 0 goes straight to the wall. By default 33. */
  arr?: number;
  /** The wait between a lock and the next piece. By default 0. */
  entryDelay?: number;
  /** A further wait after a lock that clears rows. By default 0. */
  clearDelay?: number;
  /** The most garbage rows that enter at one lock, from 1 to 40. By default 8. */
  garbageCap?: number;
}

/** A game's options with the defaults filled in. */
export type ResolvedOptions = Readonly<Required<TetrisOptions>>;

export const OPTION_NAMES: readonly (keyof TetrisOptions)[] = [
  'seed',
  'mode',
  'level',
  'board',
  'queue',
  'das',
  'arr',
  'entryDelay',
  'clearDelay',
  'garbageCap',
];

const HIGHEST_LEVEL = 100;
const LONGEST_DELAY = 10_000;

export function checkBoard(board: unknown): Board {
  if (board instanceof Board) return board;
  // A Board from another copy of this package, such as its CommonJS build.
  const foreign = board as Board | null;
  if (typeof foreign?.toRows === 'function') return Board.fromRows(foreign.toRows());
  throw new GameError('invalid-options', `board must be a Board, not ${describeValue(board)}.`);
}

export function resolveOptions(options: unknown): ResolvedOptions {
  const {
    seed = Math.floor(Math.random() * 2 ** 32),
    mode = 'marathon',
    level = 1,
    board = Board.empty(),
    queue = [],
    das = 167,
    arr = 33,
    entryDelay = 0,
    clearDelay = 0,
    garbageCap = 8,
  } = checkOptions(options, OPTION_NAMES);
  const checkedMode = checkChoice('mode', mode, MODES);
  const checkedLevel = checkInteger('level', level, 1, HIGHEST_LEVEL);
  // Frozen, since callers see the very object that the rules read and that a save is written from.
  return Object.freeze({
    seed: checkSeed(seed),
    mode: checkedMode,
    level: hasLevels(checkedMode) ? checkedLevel : 1,
    board: checkBoard(board),
    queue: Object.freeze(checkPieceTypes(queue)),
    das: checkInteger('das', das, 0, LONGEST_DELAY),
    arr: checkInteger('arr', arr, 0, LONGEST_DELAY),
    entryDelay: checkInteger('entryDelay', entryDelay, 0, LONGEST_DELAY),
    clearDelay: checkInteger('clearDelay', clearDelay, 0, LONGEST_DELAY),
    garbageCap: checkInteger('garbageCap', garbageCap, 1, BOARD_HEIGHT),
  });
}
