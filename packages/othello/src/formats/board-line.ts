import { GameError, type Player } from '@gridgames/core';
import { Othello } from '../othello';
import { checkText } from './record';

const BLACK = 'x*b';
const WHITE = 'ow';

function ownerOf(character: string): Player | null {
  return BLACK.includes(character) ? 1 : WHITE.includes(character) ? 2 : null;
}

/** Whether a line starts with a board, sound or damaged, rather than with moves or words. */
export function looksLikeBoard(line: string): boolean {
  return /^[\s"]*(?:[-.xo*bw]\s*){16}/i.test(line);
}

/**
 * Reads the squares row by row and then the side to move, as OBF and GGF have them.
 * Black is `X`, `*` or `b`, white is `O` or `w`, and empty is `-` or `.`; letter case and spaces do not matter.
 */
export function readBoardLine(line: string): Othello {
  const characters = checkText(line)
    .toLowerCase()
    .replace(/[\s,"]/g, '');
  const stray = characters.search(/[^-.xo*bw]/);
  if (stray >= 0) throw new GameError('malformed', `Square ${stray + 1} of the board is not X, O or -.`);
  const size = Math.sqrt(characters.length - 1);
  const turn = ownerOf(characters.slice(-1));
  if (size % 2 !== 0 || size < 4 || size > 16 || !turn) {
    const found = `${characters.length} characters`;
    throw new GameError(
      'malformed',
      `A board is its squares, 64 on 8x8, and then X or O to move; this has ${found}.`,
    );
  }
  const cells = [...characters].map(ownerOf);
  return Othello.fromRows(
    Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size)),
    turn,
  );
}

/** The rows and then the side to move. `symbols` has those for empty, black and white. */
export function boardFields({ grid, turn }: Othello, symbols: string): string[] {
  return [...grid.toRows(), [turn]].map((row) => row.map((cell) => symbols[cell ?? 0]).join(''));
}

/** The squares as `X`, `O` and `-`, a space, and the side to move. */
export function writeBoardLine(position: Othello): string {
  const fields = boardFields(position, '-XO');
  return `${fields.slice(0, -1).join('')} ${fields.at(-1)}`;
}
