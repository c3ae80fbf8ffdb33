import { GameError } from '@gridgames/core';
import { Board } from '../board';
import { BOARD_WIDTH } from '../collision';
import { checkBoard } from '../options';
import type { Piece } from '../pieces';
import { tilesOf } from '../tiling';
import { writeFumen } from './fumen';

/**
 * Perfect clears as a fumen: a page for each, with all its pieces drawn on the starting board.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { perfectClearSolutions } from '@gridgames/tetris/engine';
 * import { solutionsToFumen } from '@gridgames/tetris/formats';
 *
 * const board = Board.fromRows(['######....', '######....']);
 * console.log(solutionsToFumen(board, await perfectClearSolutions(board, '**', { height: 2 })));
 * ```
 */
export function solutionsToFumen(
  board: Board,
  solutions: readonly (readonly { readonly piece: Piece }[])[],
): string {
  const start = checkBoard(board);
  if (!Array.isArray(solutions) || solutions.length === 0 || !solutions.every(Array.isArray)) {
    throw new GameError('invalid-options', 'A fumen needs one or more solutions, each a list of placements.');
  }
  const pages = solutions.map((solution) => {
    const rows = start
      .toRows()
      .map((row) => [...row])
      .reverse();
    for (const { type, cells } of tilesOf(start, solution)) {
      for (const { x, y } of cells) {
        while (rows.length <= y) rows.push(Array(BOARD_WIDTH).fill('.'));
        rows[y]![x] = type;
      }
    }
    const comment = solution.map(({ piece }) => piece.type).join('');
    return { board: Board.fromRows(rows.map((row) => row.join('')).reverse()), piece: null, comment };
  });
  return writeFumen(pages);
}
