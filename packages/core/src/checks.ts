import { describeValue, type ErrorCode, GameError } from './errors';

/** Whether this is a whole number from `min` to `max`. Never coerces. */
export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Returns a whole number from `min` to `max`, and refuses anything else by its name. */
export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
  code: ErrorCode = 'invalid-options',
): number {
  if (isIntegerIn(value, min, max)) return value;
  throw outOfRange(name, value, min, max, code);
}

function outOfRange(name: string, value: unknown, min: number, max: number, code: ErrorCode): GameError {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
  return new GameError(code, `${name} must be a whole number from ${range}, not ${describeValue(value)}.`);
}

/** Returns one of `choices`, and refuses anything else by its name. */
export function checkChoice<const T>(
  name: string,
  value: unknown,
  choices: readonly T[],
  code: ErrorCode = 'invalid-options',
): T {
  if (choices.includes(value as T)) return value as T;
  const allowed = choices.map(describeValue).join(' or ');
  throw new GameError(code, `${name} must be ${allowed}, not ${describeValue(value)}.`);
}

/** Returns the fields of an object, and refuses anything else by its name. */
export function checkObject(name: string, value: unknown, code: ErrorCode): Record<string, unknown> {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new GameError(code, `${name} must be an object, not ${describeValue(value)}.`);
}

/** Refuses what cannot be a position, by its name. */
export function checkIsPosition(name: string, value: unknown): void {
  if (typeof (value as { play?: unknown } | null)?.play === 'function') return;
  throw new GameError('invalid-options', `${name} must be a position, not ${describeValue(value)}.`);
}

/** Returns the options that were given, if any. An unknown name is refused, since a typo would otherwise go unnoticed. */
export function checkOptions<Name extends string>(
  options: unknown,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  const given = options === undefined ? {} : checkObject('Options', options, 'invalid-options');
  for (const name of Object.keys(given)) checkChoice("An option's name", name, names);
  return given as Partial<Record<Name, unknown>>;
}

/** Returns a save's options. Saves are written by programs, so an unknown name points to a newer release, not to a typo. */
export function checkSavedOptions(options: unknown, names: readonly string[]): Record<string, unknown> {
  const saved = checkObject("The save's options", options, 'malformed');
  const unknown = Object.keys(saved).find((name) => !names.includes(name));
  if (unknown === undefined) return saved;
  throw new GameError(
    'unsupported-version',
    `The save has an unknown option, ${describeValue(unknown)}; it may be from a newer release.`,
  );
}

/** Returns the fields of a save, once it is known to be of this `game` and format `version`. */
export function checkSave(data: unknown, game: string, version: number): Record<string, unknown> {
  const save = checkObject('A save', data, 'malformed');
  checkChoice(
    "The save's game",
    save.game,
    [game],
    typeof save.game === 'string' ? 'wrong-game' : 'malformed',
  );
  if (checkInteger("The save's version", save.version, 1, undefined, 'malformed') > version) {
    throw new GameError('unsupported-version', `The save has format ${save.version}, from a newer release.`);
  }
  return save;
}
