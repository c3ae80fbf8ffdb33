// A start board as Edax puts it in PGN: row 8 first, p for black, P for white, a digit for empty squares, then b or w.
import { describeValue, GameError } from '@gridgames/core';
import type { Othello } from '../othello';
import { boardFields, readBoardLine } from './board-line';

/** Whether a line is a FEN and no more. */
export function looksLikeFen(line: string): boolean {
  return /^\s*(?:[pP\d]{1,16}\/){3,15}[pP\d]{1,16}\s+[bw](?:\s[-\d\s]*)?$/.test(line);
}

export function readFen(text: string): Othello {
  const [, board, side] = /^\s*([pP\d/]{1,400})\s+([bw])(?:\s|$)/.exec(text) ?? [];
  const rows = board?.split('/').map((row) => row.replace(/\d{1,2}/g, (count) => '-'.repeat(Number(count))));
  if (!rows || rows.some((row) => row.length !== rows.length)) {
    throw new GameError(
      'malformed',
      `The FEN ${describeValue(text)} is not a square board and a side to move.`,
    );
  }
  return readBoardLine(rows.reverse().join('').replaceAll('p', 'X').replaceAll('P', 'O') + side);
}

export function writeFen(position: Othello): string {
  const rows = boardFields(position, '-pP').slice(0, -1).reverse();
  return `${rows.join('/').replace(/-+/g, (empty) => String(empty.length))} ${position.turn === 1 ? 'b' : 'w'} - - 0 1`;
}
