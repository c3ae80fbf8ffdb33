import { GameError, type Player } from '@gridgames/core';
import { checkText } from '@gridgames/core/formats';
import { Othello } from '../othello';

/** Egaroucid takes 0 for black and 1 for white. */
const BLACK = 'x*b0';
const WHITE = 'ow1';
const SIZES = [16, 14, 12, 10, 8, 6, 4];
/** What may follow the side to move and still look like squares: " b3", " -2", " Bow". */
const MAX_LOOKALIKES = 4;
/** Edax's and Egaroucid's command, or the size that starts GGF's board. */
const OPENING = /^[\s"'[(]*(?:setboard\s+|(?:[468]|1[0246])\s+(?=[-.xo*]))?/i;

function ownerOf(character: string): Player | null {
  return BLACK.includes(character) ? 1 : WHITE.includes(character) ? 2 : null;
}

/** Whether a line starts with a board, sound or damaged, rather than with moves or words. */
export function looksLikeBoard(line: string): boolean {
  return /^(?:[-.xo*bw01][\s,/|"']*){16}/i.test(line.slice(0, 400).replace(OPENING, ''));
}

/** Whether a line has moves or a board anywhere in it. Such a line is data, however damaged, and never a title. */
export function holdsData(line: string): boolean {
  const opening = line.slice(0, 400);
  const hasMoves = /(?:^|[:,;\t])[\s"]*(?:\d+\s*[.)]+\s*)?[a-p]\d|[a-p]\d\d?[\s,;>→-]{0,4}[a-p]\d/i.test(
    opening,
  );
  return (
    hasMoves ||
    looksLikeBoard(opening) ||
    /(?:[-.]+[xo*]|[xo*]+[-.])[-.xo*]{10}|[xo*]{12}|\/\d*p[p\d]*\//i.test(opening)
  );
}

/** The board that starts a line, and the text after its side to move. */
export function splitBoard(line: string): [Othello, string] {
  const text = line.replace(OPENING, '');
  // Among letters, a 0 may be a mistyped O.
  const hasDigits = /^[-.\s]*[01]/.test(text) && /^(?:[-.01][\s,/|]*){16}/.test(text);
  const square = new RegExp(`[\\s,/|"'[\\]()]*([-.xo*bw${hasDigits ? '01' : ''}])`, 'giy');
  const found = [...text.matchAll(square)];
  const characters = found.map(([, character]) => character!.toLowerCase());

  for (const size of SIZES) {
    const extra = found.length - size * size;
    if (extra < 0 || extra > 1 + MAX_LOOKALIKES) continue;
    const last = found[size * size - 1]!;
    const after = text.slice(last.index + last[0].length);
    const side =
      /^[\s,;:/|"'[\]()]*(black|white|[xo*bw01])(?:\s+to\s+(?:move|play))?(?!-\p{L}{3})(?=$|[^\p{L}\d*]|[a-p]\d|pa|ps)/iu.exec(
        after,
      );
    if (!side || (!hasDigits && /\d/.test(side[1]!))) continue;
    const cells = characters.map(ownerOf);
    const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
    return [Othello.fromRows(rows, ownerOf(side[1]![0]!.toLowerCase())!), after.slice(side[0].length)];
  }

  const end = found.at(-1);
  const rest = text.slice(end ? end.index + end[0].length : 0);
  const isCutShort = /^[^\s;]/.test(rest) || found.length === 0;
  if (isCutShort)
    throw new GameError('malformed', `Square ${found.length + 1} of the board is not X, O or -.`);
  throw new GameError(
    'malformed',
    `A board is its squares, 64 on 8x8, and then X or O to move; this has ${found.length} characters.`,
  );
}

/**
 * Reads the squares row by row and then the side to move, as OBF and GGF have them.
 * Black is `X`, `*` or `b`, white is `O` or `w`, and empty is `-` or `.`; letter case and spaces do not matter.
 * For a board that has moves or scores after it, use `readGames`.
 */
export function readBoardLine(line: string): Othello {
  const [position, rest] = splitBoard(checkText(line));
  if (/^[\s,;"]*$/.test(rest)) return position;
  throw new GameError(
    'malformed',
    'A board is its squares and then X or O to move; this goes on after them.',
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
