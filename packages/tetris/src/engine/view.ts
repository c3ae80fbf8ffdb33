import { checkChoice, checkInteger, checkObject, GameError } from '@gridgames/core';
import type { Stack } from '../collision';
import type { Footing } from '../falling-piece';
import { checkBoard, checkRules } from '../options';
import { PIECE_TYPES, type Piece, type PieceType } from '../pieces';
import { checkPieceTypes } from '../queue';
import type { Rules } from '../rules';
import { pieceAt, shapeOf } from '../shapes';
import type { TetrisState } from '../state';

/** What a bot reads of a game. A `TetrisState` is one; otherwise give at least a board and a piece. */
export type BotView = Pick<TetrisState, 'board' | 'piece'> &
  Partial<
    Pick<
      TetrisState,
      | 'footing'
      | 'hold'
      | 'canHold'
      | 'next'
      | 'bag'
      | 'combo'
      | 'backToBack'
      | 'pendingGarbage'
      | 'garbageCleared'
    >
  > & { readonly rules?: Partial<Rules> };

/** A view that has been checked, as plain data that can go to a worker. */
export interface CheckedView {
  readonly rules: Rules;
  readonly stack: Stack;
  readonly piece: Piece;
  /** Null for a piece that has made no move. */
  readonly footing: Footing | null;
  readonly hold: PieceType | null;
  readonly canHold: boolean;
  readonly next: readonly PieceType[];
  readonly bag: readonly PieceType[];
  readonly combo: number;
  readonly backToBack: boolean;
  readonly pendingGarbage: number;
  /** Whether garbage waits, lies on the board or has been cleared. */
  readonly isUnderAttack: boolean;
}

/** Null if no piece is in play. */
export function checkView(view: BotView): CheckedView | null {
  checkObject('A state', view, 'invalid-options');
  const board = checkBoard(view.board);
  const { piece, footing, hold = null, canHold = true, next = [], combo = 0, pendingGarbage = 0 } = view;
  if (piece === null) return null;
  if (!board.fits(piece)) throw new GameError('occupied', 'The piece in play does not fit on the board.');
  return {
    rules: checkRules(view.rules),
    stack: [...board.stack],
    piece: pieceAt(shapeOf(piece), piece.x, piece.y),
    footing: footing ? { ...footing } : null,
    hold: hold === null ? null : checkChoice('hold', hold, PIECE_TYPES),
    canHold: checkChoice('canHold', canHold, [true, false]),
    next: checkPieceTypes(next),
    bag: checkPieceTypes(view.bag ?? PIECE_TYPES),
    combo: checkInteger('combo', combo, 0),
    backToBack: checkChoice('backToBack', view.backToBack ?? false, [true, false]),
    pendingGarbage: checkInteger('pendingGarbage', pendingGarbage, 0),
    isUnderAttack:
      pendingGarbage > 0 ||
      checkInteger('garbageCleared', view.garbageCleared ?? 0, 0) > 0 ||
      board.toString().includes('G'),
  };
}

/** The piece that a hold would bring, if one can be made and the piece is known. */
export function heldPiece({ canHold, hold, next }: CheckedView): PieceType | null {
  return canHold ? (hold ?? next[0] ?? null) : null;
}
