import type { Coord } from '@gridgames/core';
import { cellFinder, type DrawingOptions } from '@gridgames/core/svg';
import { cellName, ownerName, type Scene } from './descriptions';

export interface CellState extends Coord {
  /** What a click here means, legal or not. */
  readonly move: unknown;
  /** Whether a legal move's piece would land here. */
  readonly isTarget: boolean;
  /** Its marks and labels, in words. */
  readonly notes: readonly string[];
  /** All that the picture shows here, in words: "d3, empty, legal". */
  readonly description: string;
}

/** The cells, row by row, and the legal moves that have no cell, such as a pass. */
export function cellStates(
  scene: Scene,
  { marks = [], labels = [] }: DrawingOptions<unknown>,
  canMove: boolean,
) {
  const { game, position } = scene;
  const cellOf = cellFinder(position);
  const { cols } = position.grid;
  const numberOf = (place: unknown) => {
    const cell = cellOf(place);
    return cell && cell.row * cols + cell.col;
  };
  const legalMoves = canMove ? position.legalMoves() : [];
  const targets = new Set(legalMoves.map(numberOf));
  const facts = Object.entries({
    legal: targets,
    forbidden: new Set(game.forbiddenMoves?.(position).map(numberOf)),
    last: new Set(position.lastPlaced ? [numberOf(position.lastPlaced)] : []),
    winning: new Set(position.winningCells().map(numberOf)),
  });
  const marked = new Set([...marks].map((mark) => numberOf(Array.isArray(mark) ? mark[0] : mark)));
  const texts = new Map([...labels].map(([place, text]) => [numberOf(place), `${text}`]));

  const rows = position.grid.toRows().map((owners, row) =>
    owners.map((_, col): CellState => {
      const number = row * cols + col;
      const cell = { row, col };
      const words = facts.filter(([, cells]) => cells.has(number)).map(([word]) => word);
      const notes = [marked.has(number) ? 'marked' : '', texts.get(number) ?? ''].filter(Boolean);
      const description = [cellName(scene, cell), ownerName(scene, cell), ...words, ...notes].join(', ');
      return { ...cell, move: position.moveAt(row, col), isTarget: targets.has(number), notes, description };
    }),
  );
  return { rows, otherMoves: legalMoves.filter((move) => !cellOf(move)) };
}
