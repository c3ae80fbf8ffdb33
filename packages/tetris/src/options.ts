import {
  checkChoice,
  checkInteger,
  checkObject,
  checkOptions,
  describeValue,
  GameError,
} from '@gridgames/core';
import { Board } from './board';
import { BOARD_HEIGHT } from './collision';
import { type Goal, hasLevels, MAX_TIME_MS, MODES, type Mode } from './modes';
import { PIECE_TYPES, type PieceType } from './pieces';
import { checkPieceTypes, checkSeed, type Queue } from './queue';
import { MAX_DELAY_MS, type Rules, resolveRules } from './rules';

/** How a game is set up. Delays are whole milliseconds, from 0 to 10,000. */
export interface TetrisOptions extends Partial<Rules> {
  /** Decides the pieces and the holes in garbage. By default a random one, which the game's options show. */
  seed?: number | string;
  /** By default marathon. */
  mode?: Mode;
  /** Lines, a time or both, in place of the mode's own goal. */
  goal?: Partial<Goal> | null;
  /** The starting level, from 1 (the default) to 100. Sprint, ultra and cheese are always played at level 1. */
  level?: number;
  /** The cells to start with. */
  board?: Board;
  /** The first pieces. The seeded bag follows them. */
  queue?: Queue;
  /** The piece that is in hold at the start. By default none. */
  hold?: PieceType | null;
  /** How many pieces `state.next` shows, from 0 to 100. By default 5. */
  previews?: number;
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
export type ResolvedOptions = Readonly<
  Required<Omit<TetrisOptions, 'queue' | 'goal'>> & { queue: readonly PieceType[]; goal: Goal | null }
>;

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
  'goal',
  'hold',
  'previews',
  'rotation',
  'spins',
  'gravity',
  'softDropFactor',
  'lockDelay',
];

const MAX_LEVEL = 100;
const MAX_PREVIEWS = 100;

export function checkBoard(board: unknown): Board {
  if (board instanceof Board) return board;
  // A Board from another copy of this package, such as its CommonJS build.
  const foreign = board as Board | null;
  if (typeof foreign?.toRows === 'function') return Board.fromRows(foreign.toRows());
  throw new GameError('invalid-options', `board must be a Board, not ${describeValue(board)}.`);
}

function checkGoal(goal: unknown): Goal {
  const given = checkOptions(checkObject('goal', goal, 'invalid-options'), ['lines', 'timeMs']);
  const { lines = null, timeMs = null } = given;
  return Object.freeze({
    lines: lines === null ? null : checkInteger("The goal's lines", lines, 1),
    timeMs: timeMs === null ? null : checkInteger("The goal's timeMs", timeMs, 1, MAX_TIME_MS),
  });
}

/** The rules that a caller gave. A game's whole options will do. */
export function checkRules(rules: unknown): Rules {
  return resolveRules(checkOptions(rules, OPTION_NAMES));
}

export function resolveOptions(options: unknown): ResolvedOptions {
  const given = checkOptions(options, OPTION_NAMES);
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
    goal = null,
    hold = null,
    previews = 5,
  } = given;
  const { rotation, spins, gravity, softDropFactor, lockDelay } = resolveRules(given);
  const checkedMode = checkChoice('mode', mode, MODES);
  const checkedLevel = checkInteger('level', level, 1, MAX_LEVEL);
  // Frozen, since callers see the very object that the rules read and that a save is written from.
  return Object.freeze({
    seed: checkSeed(seed),
    mode: checkedMode,
    level: hasLevels(checkedMode) ? checkedLevel : 1,
    board: checkBoard(board),
    queue: Object.freeze(checkPieceTypes(queue)),
    das: checkInteger('das', das, 0, MAX_DELAY_MS),
    arr: checkInteger('arr', arr, 0, MAX_DELAY_MS),
    entryDelay: checkInteger('entryDelay', entryDelay, 0, MAX_DELAY_MS),
    clearDelay: checkInteger('clearDelay', clearDelay, 0, MAX_DELAY_MS),
    garbageCap: checkInteger('garbageCap', garbageCap, 1, BOARD_HEIGHT),
    goal: goal === null ? null : checkGoal(goal),
    hold: hold === null ? null : checkChoice('hold', hold, PIECE_TYPES),
    previews: checkInteger('previews', previews, 0, MAX_PREVIEWS),
    rotation,
    spins,
    gravity,
    softDropFactor,
    lockDelay,
  });
}
