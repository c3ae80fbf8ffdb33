import { checkObject, checkSave, checkSavedOptions } from './checks';
import { describeValue, GameError } from './errors';
import type { Grid } from './grid';
import type { Player } from './player';

const VERSION = 1;
/** Each character's place is the player that it stands for. */
const CELL_CHARACTERS = '.12';
/** More than any board's cells or any game's moves, passes included, so that a huge save is refused unread. */
const MAX_ITEMS = 4096;

/** A board game as plain JSON. */
export interface SavedGame<Move = unknown> {
  readonly game: string;
  readonly version: number;
  readonly options: object;
  /** Left out for the usual start. A row is text such as "..12.", top row first. */
  readonly start?: { readonly rows: readonly string[]; readonly turn: Player };
  readonly moves: readonly Move[];
}

export function saveGame<Move>(
  game: string,
  options: object,
  start: { grid: Grid<Player>; turn: Player } | null,
  moves: readonly Move[],
): SavedGame<Move> {
  const rows = start?.grid.toRows().map((row) => row.map((cell) => CELL_CHARACTERS[cell ?? 0]).join(''));
  return {
    game,
    version: VERSION,
    options: { ...options },
    ...(start && rows && { start: { rows, turn: start.turn } }),
    moves,
  };
}

function checkList(name: string, list: unknown): unknown[] {
  if (!Array.isArray(list)) {
    throw new GameError('malformed', `The save's ${name} must be an array, not ${describeValue(list)}.`);
  }
  if (list.length > MAX_ITEMS) throw new GameError('too-large', `The save has over ${MAX_ITEMS} ${name}.`);
  return list;
}

function readRow(row: unknown): (Player | null)[] {
  if (typeof row !== 'string' || !/^[.12]{1,1024}$/.test(row)) {
    throw new GameError('malformed', `A start row must be text such as "..12.", not ${describeValue(row)}.`);
  }
  return [...row].map((character) => (CELL_CHARACTERS.indexOf(character) || null) as Player | null);
}

/** Checks a save's shape. Whether its options, board and moves make a game is for that game's rules to say. */
export function readSavedGame(data: unknown, game: string, optionNames: readonly string[]) {
  const save = checkSave(data, game, VERSION);
  const start = save.start === undefined ? null : checkObject("The save's start", save.start, 'malformed');
  return {
    options: checkSavedOptions(save.options, optionNames),
    start: start && { rows: checkList('rows', start.rows).map(readRow), turn: start.turn as Player },
    moves: checkList('moves', save.moves),
  };
}
