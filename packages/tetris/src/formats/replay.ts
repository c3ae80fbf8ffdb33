import { describeValue, GameError } from '@gridgames/core';
import { Board } from '../board';
import type { Piece } from '../pieces';
import type { Replay } from '../replay';
import { FUMEN_HEIGHT, type FumenPage, isOnPage, writeFumen } from './fumen';

function pageOf(board: Board, piece: Piece | null): FumenPage {
  const fits = piece === null || isOnPage(piece);
  if (fits && board.height <= FUMEN_HEIGHT) return { board, piece, comment: '' };
  return {
    board: Board.fromRows(board.toRows().slice(-FUMEN_HEIGHT)),
    piece: fits ? piece : null,
    comment: `What lies above row ${FUMEN_HEIGHT} is left out.`,
  };
}

/**
 * A game as a fumen: a page for each piece where it locked, and one for the last board.
 * A page that cannot show everything, since a fumen has only 23 rows, says so in its comment.
 *
 * ```ts
 * import { Replay, Tetris } from '@gridgames/tetris';
 * import { replayToFumen } from '@gridgames/tetris/formats';
 *
 * const game = Tetris.create({ seed: 1 });
 * game.tap('hard-drop');
 * console.log(replayToFumen(Replay.fromJSON(game.toJSON())));
 * ```
 */
export function replayToFumen(replay: Replay): string {
  if (typeof replay?.locks !== 'function') {
    throw new GameError('invalid-options', `A replay must be a Replay, not ${describeValue(replay)}.`);
  }
  const pages = replay.locks().map(({ board, piece }) => pageOf(board, piece));
  return writeFumen([...pages, pageOf(replay.at(replay.durationMs).board, null)]);
}
