import type { AnyPosition, Coord, GameDefinition, Piece, Player } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { shortScore } from '@gridgames/session';
import { alarm, paint } from '../paint';
import type { Motion } from './motion';
import { type CellSize, drawPiece, SMALLEST_CELL } from './pieces';

export interface BoardScene {
  readonly game: GameDefinition;
  readonly position: AnyPosition;
  readonly pieceOf: (player: Player) => Piece;
  /** Null while nobody can move. */
  readonly cursor: Coord | null;
  readonly hint?: unknown;
  /** Scores to write over the board; null while analysis is off. */
  readonly analysis?: readonly Evaluation<unknown>[] | null;
  readonly motion?: Motion | null;
}

const MARKS_ON_COLOR = 254;
/** The scores of the other moves are dimmed, or they would bury a large board. */
const LEADING_MOVES = 10;

/** Boards of the other styles are drawn on the terminal's own background. */
const SURFACES: Partial<Record<GameDefinition['boardStyle'], { plain: number; marked: number }>> = {
  holes: { plain: 18, marked: 26 },
  squares: { plain: 28, marked: 34 },
};

function onSurface(game: GameDefinition, text: string, isMarked = false): string {
  const surface = SURFACES[game.boardStyle];
  if (!surface) return text;
  return paint.bgAnsi256(isMarked ? surface.marked : surface.plain).ansi256(MARKS_ON_COLOR)(text);
}

/** A piece as it looks on the board, to stand beside its owner's name. */
export function swatch(game: GameDefinition, piece: Piece): string {
  return onSurface(game, ` ${drawPiece(piece, SMALLEST_CELL)[0]} `);
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** Returns a function that draws a cell's lines. Every mark is a character, so that none is lost without colour. */
export function cellPainter(
  scene: BoardScene,
  size: CellSize,
  empty: string,
): (row: number, col: number) => string[] {
  const { game, position, pieceOf, cursor, hint, analysis, motion } = scene;
  const { grid, lastPlaced } = position;
  const winning = motion ? [] : position.winningCells();
  const legal = new Set(game.showsLegalMoves && cursor ? position.legalMoves() : []);
  const forbidden = new Set(cursor ? game.forbiddenMoves?.(position) : []);
  const scores = new Map(
    game.moveKind === 'square' ? analysis?.map((evaluation) => [evaluation.move, evaluation]) : [],
  );
  const pieces = { 1: drawPiece(pieceOf(1), size), 2: drawPiece(pieceOf(2), size) };
  const middle = (size.height - 1) >> 1;
  const lone = (text: string, width: number) =>
    Array.from({ length: size.height }, (_, line) => (line === middle ? text : ' '.repeat(width)));

  return (row, col) => {
    const isHere = (cell: Coord | null) => cell?.row === row && cell.col === col;
    const move = position.moveAt(row, col);
    const moving = motion?.at(row, col);
    const owner = moving ? moving.owner : grid.at(row, col);
    // A column's move shows where its disc would land.
    const isTarget =
      game.moveKind === 'square' ||
      (!grid.at(row, col) && (row === grid.rows - 1 || grid.at(row + 1, col) !== null));
    const isAimedAt = game.moveKind === 'square' ? isHere(cursor) : isTarget && cursor?.col === col;
    const isWinning = winning.some(isHere);
    const [left, right] = isAimedAt ? '[]' : isWinning ? '**' : isHere(lastPlaced) && !motion ? '()' : '  ';
    const finish = (line: string) => onSurface(game, line, isAimedAt || isWinning);
    const framed = (lines: string[]) =>
      lines.map((line) =>
        finish(left === ' ' ? ` ${line} ` : `${paint.bold(left)}${line}${paint.bold(right)}`),
      );

    const inner = size.width - 2;
    if (owner) return framed(moving?.isOnEdge ? drawPiece(pieceOf(owner), size, true) : pieces[owner]);
    if (isTarget && move === hint) return framed(lone(paint.bold(centred('?', inner)), inner));
    if (forbidden.has(move)) return framed(lone(paint.bold(alarm(centred('!', inner))), inner));
    const score = scores.get(move);
    if (!score)
      return framed(
        lone(legal.has(move) ? paint.bold(centred('+', inner)) : paint.dim(centred(empty, inner)), inner),
      );
    const isLeading = analysis!.indexOf(score) < LEADING_MOVES;
    const emphasis = score.score === analysis![0]!.score ? paint.bold : isLeading ? String : paint.dim;
    if (size.height > 1) return framed(lone(emphasis(centred(shortScore(game, score, inner), inner)), inner));
    // A small cell has room for its score or the cursor's brackets, not both.
    return isAimedAt
      ? framed([' '])
      : [finish(emphasis(centred(shortScore(game, score, size.width), size.width)))];
  };
}
