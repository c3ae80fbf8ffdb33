/** Why a call was refused. */
export type ErrorCode =
  | 'off-board'
  | 'occupied'
  | 'column-full'
  | 'no-flips'
  | 'forbidden'
  | 'must-pass'
  | 'cannot-pass'
  | 'game-over'
  | 'not-your-turn'
  | 'invalid-options'
  | 'invalid-board'
  | 'malformed'
  | 'wrong-game'
  | 'unsupported-version'
  | 'too-large';

/**
 * The error that every refusal throws, such as an illegal move or a broken save. `message` is fit to show to a player: "Column 4 is full."
 *
 * Test `code` rather than `instanceof`, which fails when two copies of the package are loaded.
 */
export class GameError extends Error {
  override readonly name = 'GameError';

  constructor(
    /** The kind of refusal, for programs. */
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Whether this is a {@link GameError}, from whichever copy of the package. */
export function isGameError(error: unknown): error is GameError {
  return (error as Partial<GameError> | null | undefined)?.name === 'GameError';
}

/** The same refusal with its place in front: `Move 7, "j9": …`. Any other error is returned as it is. */
export function locateError(error: unknown, place: string): unknown {
  return isGameError(error) ? new GameError(error.code, `${place}: ${error.message}`) : error;
}

const MAX_QUOTE_LENGTH = 24;

/** Any value as it may appear in a message: short, and with no character that a terminal would obey. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    const shown = value.slice(0, MAX_QUOTE_LENGTH).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\uFFFD');
    return `"${shown}${value.length > MAX_QUOTE_LENGTH ? '…' : ''}"`;
  }
  if (Array.isArray(value)) return 'an array';
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
