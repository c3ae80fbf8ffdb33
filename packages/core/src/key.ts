// A key is fields joined by "_": the game, its options, the board and the side to move.
//
//   tictactoe_4_4_3_misere_5x4o5_x
//
// A switch is written by name, and only when it is on, so a new switch changes no old key.
// The board is read like a page: x is player 1, o is player 2, and a number is that many empty cells.
import { checkChoice } from './checks';
import { describeValue, GameError } from './errors';
import type { Grid } from './grid';
import { cleanText } from './notation';
import type { Player } from './player';

export function writeKey(
  game: string,
  options: object,
  rows: readonly (readonly (Player | null)[])[],
  turn: Player,
): string {
  let key = `${game}_`;
  for (const name in options) {
    const value: unknown = options[name as keyof object];
    if (value !== false) key += `${value === true ? name : value}_`;
  }
  let empty = 0;
  for (const row of rows) {
    for (const cell of row) {
      if (cell === null) empty++;
      else {
        if (empty > 0) key += empty;
        key += cell === 1 ? 'x' : 'o';
        empty = 0;
      }
    }
  }
  return `${key}${empty || ''}_${turn === 1 ? 'x' : 'o'}`;
}

/** Cuts a key into its parts. Whether the options' values are allowed is for the game's rules to say. */
export function readKey(text: string, game: string, defaults: object) {
  const [name, ...fields] = cleanText(text, 'A key').split('_');
  const [board, turn] = fields.splice(-2);
  const malformed = (reason: string) =>
    new GameError('malformed', `${describeValue(text)} is not a key: ${reason}.`);
  if (turn !== 'x' && turn !== 'o') throw malformed('it must end in _x or _o, the side to move');
  checkChoice("The key's game", name, [game], 'wrong-game');

  const options: Record<string, unknown> = {};
  for (const [option, usual] of Object.entries(defaults)) {
    if (typeof usual === 'boolean') options[option] = fields[0] === option.toLowerCase() && !!fields.shift();
    else {
      const field = fields.shift();
      if (!field) throw malformed(`it does not give ${option}`);
      options[option] = /^\d+$/.test(field) ? Number(field) : field;
    }
  }
  if (fields.length > 0) throw malformed(`${describeValue(fields[0])} is no option in that place`);
  return { options, turn: (turn === 'x' ? 1 : 2) as Player, board: board! };
}

/** The rows that a key's board stands for. */
export function readKeyBoard(board: string, { rows, cols }: Grid<Player>): (Player | null)[][] {
  const runs = board.match(/[1-9]\d*|./gs) ?? [];
  const lengthOf = (run: string) =>
    Number(run) || (checkChoice("A piece in the key's board", run, ['x', 'o'], 'malformed') && 1);
  const count = runs.reduce((sum, run) => sum + lengthOf(run), 0);
  if (count !== rows * cols) {
    throw new GameError('malformed', `The key's board has ${count} cells, not ${rows * cols}.`);
  }
  const cells = runs.flatMap((run) => Array(lengthOf(run)).fill(run === 'x' ? 1 : run === 'o' ? 2 : null));
  return Array.from({ length: rows }, () => cells.splice(0, cols));
}
