import { isIntegerIn } from '../checks';
import { describeValue, GameError } from '../errors';

/** The levels that have names, as points on the scale from 1 to 20. */
export const LEVELS = { easy: 3, medium: 8, hard: 13, master: 20 } as const;

/** How well a game's own bot plays. A whole number from 1 to 20 serves too. */
export type Level = 'easy' | 'medium' | 'hard' | 'master';

/**
 * A level's place on the scale from 1 to 20.
 * @throws GameError 'invalid-options' for anything that is no level.
 */
export function levelNumber(level: Level | number): number {
  const number = typeof level === 'string' && Object.hasOwn(LEVELS, level) ? LEVELS[level] : level;
  if (isIntegerIn(number, 1, LEVELS.master)) return number;
  throw new GameError(
    'invalid-options',
    `The level must be "easy", "medium", "hard", "master" or a whole number from 1 to 20, not ${describeValue(level)}.`,
  );
}
