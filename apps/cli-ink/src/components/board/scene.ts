// What each cell of a board shows, whatever its size.
import type { AnyPosition, Coord, GameDefinition, Piece, Player } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { shortScore } from '@gridgames/session';
import type { Ink } from './canvas';
import type { Motion } from './motion';
import type { Tint } from './theme';

export interface BoardScene {
  readonly game: GameDefinition;
  readonly position: AnyPosition;
  readonly pieces: Readonly<Record<Player, Piece>>;
  /** Null while nobody can move; left out on a board that is only looked at. */
  readonly cursor?: Coord | null;
  readonly marks?: readonly { readonly cell: Coord | null; readonly kind: 'played' | 'better' }[];
  /** Scores to write over the board; null while analysis is off. */
  readonly analysis?: readonly Evaluation<unknown>[] | null;
  readonly motion?: Motion | null;
}

export interface Note {
  readonly text: string;
  readonly style?: Ink['style'];
  readonly isAlarm?: boolean;
}

export interface CellView {
  readonly piece?: Piece;
  /** Whether the piece is halfway through a flip. */
  readonly isOnEdge?: boolean;
  readonly tint?: Tint;
  /** What is written in an empty cell. */
  readonly note?: Note;
}

/** The scores of the other moves are left out on an open board, and dimmed elsewhere, or they would bury it. */
const LEADING_MOVES = 10;

/** Where a move puts its piece. */
export function cellOf(position: AnyPosition, move: unknown): Coord | null {
  return move === 'pass' || !position.canPlay(move) ? null : position.play(move).lastPlaced;
}

export function scoreNote({ game, analysis }: BoardScene, move: unknown, width: number): Note | undefined {
  const rank = analysis?.findIndex((evaluation) => evaluation.move === move) ?? -1;
  const evaluation = analysis?.[rank];
  if (!evaluation || (rank >= LEADING_MOVES && game.boardStyle === 'points')) return undefined;
  const text = shortScore(game, evaluation, width);
  if (evaluation.score === analysis[0]!.score) return { text, style: 'bold' };
  return { text, style: rank < LEADING_MOVES ? undefined : 'dim' };
}

export function cellViewer(scene: BoardScene, noteWidth: number): (cell: Coord) => CellView {
  const { game, position, pieces, cursor, marks = [], motion } = scene;
  const isColumns = game.moveKind === 'column';
  const winning = motion ? [] : position.winningCells();
  const legal = new Set(game.showsLegalMoves && cursor ? position.legalMoves() : []);
  const forbidden = new Set(cursor ? game.forbiddenMoves?.(position) : []);
  // A column's move shows where its disc would land.
  const aimedAt = cursor && isColumns ? cellOf(position, position.moveAt(0, cursor.col)) : cursor;

  return ({ row, col }) => {
    const isHere = (cell: Coord | null | undefined) => cell?.row === row && cell.col === col;
    const move = position.moveAt(row, col);
    const moving = motion?.at(row, col);
    const owner = moving ? moving.owner : position.grid.at(row, col);
    const mark = marks.find(({ cell }) => isHere(cell))?.kind;
    let tint: Tint | undefined = mark;
    if (isHere(aimedAt)) tint = 'cursor';
    else if (winning.some(isHere)) tint ??= 'win';
    else if (isHere(position.lastPlaced) && !motion) tint ??= 'last';

    if (owner) return { piece: pieces[owner], isOnEdge: moving?.isOnEdge, tint };
    if (mark) return { tint, note: { text: mark === 'better' ? '✓' : '✗', style: 'bold' } };
    if (forbidden.has(move)) return { tint, note: { text: '!', style: 'bold', isAlarm: true } };
    const score = isColumns ? undefined : scoreNote(scene, move, noteWidth);
    return { tint, note: score ?? (legal.has(move) ? { text: '+' } : undefined) };
  };
}
