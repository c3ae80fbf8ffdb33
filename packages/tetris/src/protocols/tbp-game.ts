import { checkChoice, checkInteger, checkObject, GameError } from '@gridgames/core';
import { Board } from '../board';
import { BOARD_HEIGHT, BOARD_WIDTH } from '../collision';
import { SPINS } from '../engine/placement';
import type { BotView } from '../engine/view';
import { SPAWN_X, SPAWN_Y } from '../falling-piece';
import { PIECE_TYPES, type Piece, type PieceType } from '../pieces';
import { checkPieceTypes } from '../queue';
import { isDifficult } from '../scoring';

function symbolOf(cell: unknown): string {
  if (!cell) return '.';
  return PIECE_TYPES.find((type) => type === cell) ?? '#';
}

/** The bottom row comes first. Whatever names a cell, it is filled: with garbage, unless that is a piece. */
function readBoard(rows: unknown): Board {
  const isRow = (row: unknown) =>
    Array.isArray(row) &&
    row.length === BOARD_WIDTH &&
    row.every((cell) => cell === null || typeof cell === 'string');
  if (!Array.isArray(rows) || rows.length > BOARD_HEIGHT || !rows.every(isRow)) {
    throw new GameError('invalid-board', 'board must be 40 rows of 10 cells, each null or a letter.');
  }
  return Board.fromRows(rows.map((row: unknown[]) => row.map((cell) => symbolOf(cell)).join('')).reverse());
}

/** The frontend's game, as far as its messages tell. */
export class TbpGame {
  private board: Board;
  private hold: PieceType | null;
  private readonly queue: PieceType[];
  /** What is left of the bag after the queue, if the frontend tells. */
  private bag: PieceType[] | undefined;
  private garbageCleared = 0;
  private combo: number;
  private backToBack: boolean;

  constructor({
    board,
    hold = null,
    queue,
    combo = 0,
    back_to_back = false,
    randomizer,
  }: Record<string, unknown>) {
    this.board = readBoard(board);
    this.hold = hold === null ? null : checkChoice('hold', hold, PIECE_TYPES);
    this.queue = checkPieceTypes(queue);
    const { type, bag_state } = Object(randomizer);
    this.bag = type === 'seven_bag' && bag_state ? checkPieceTypes(bag_state) : undefined;
    this.combo = checkInteger('combo', combo, 0);
    this.backToBack = checkChoice('back_to_back', back_to_back, [true, false]);
  }

  /** Null if no piece is known, or there is no room for it. */
  get view(): BotView | null {
    const { board, hold, bag, combo, backToBack, garbageCleared } = this;
    const [type, ...next] = this.queue;
    if (!type) return null;
    const piece = [SPAWN_Y - 1, SPAWN_Y]
      .map((y): Piece => ({ type, orientation: 'north', x: SPAWN_X, y }))
      .find((spawned) => board.fits(spawned));
    return piece ? { board, piece, hold, next, bag, combo, backToBack, garbageCleared } : null;
  }

  addPiece(piece: unknown): void {
    this.queue.push(checkChoice('piece', piece, PIECE_TYPES));
    if (this.bag) this.bag = (this.bag.length > 0 ? this.bag : PIECE_TYPES).filter((type) => type !== piece);
  }

  play(move: unknown): void {
    const { location, spin } = checkObject('move', move, 'malformed');
    const piece = location as Piece;
    const { board, cleared } = this.board.lock(piece);
    const difficult = isDifficult(cleared.length, checkChoice('spin', spin, SPINS));
    this.take(piece.type);
    const rows = this.board.toRows().reverse();
    this.garbageCleared += cleared.filter((y) => rows[y]?.includes('G')).length;
    this.board = board;
    this.combo = cleared.length > 0 ? this.combo + 1 : 0;
    if (cleared.length > 0) this.backToBack = difficult;
  }

  /** A piece other than the first in the queue implies a hold. */
  private take(type: PieceType): void {
    const current = this.queue.shift();
    if (current === type) return;
    if (!current || (this.hold ?? this.queue.shift()) !== type) {
      throw new GameError('malformed', `The ${type} is neither in play nor to be had by holding.`);
    }
    this.hold = current;
  }
}
