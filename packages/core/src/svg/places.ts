import type { AnyPosition } from '../definition';
import { type Coord, Grid } from '../grid';
import { findLines } from '../lines';
import { allCells } from './layout';

/** A cell, or a move, which stands for the cell where its piece would land. */
export type Place<Move> = Move | Coord;

/** Each move's cell. Of the cells that mean one move, as a column's do, it is the lowest empty one, or else the top one. */
function cellsByMove(position: AnyPosition): ReadonlyMap<unknown, Coord> {
  const { grid } = position;
  const cells = new Map<unknown, Coord>();
  for (const cell of allCells(grid)) {
    const move = position.moveAt(cell.row, cell.col);
    if (!cells.has(move) || !grid.at(cell.row, cell.col)) cells.set(move, cell);
  }
  return cells;
}

/** Gives a function that finds the cell of a {@link Place}. A pass has none, and what is off the board is refused. */
export function cellFinder(position: AnyPosition): (place: unknown) => Coord | null {
  const cells = cellsByMove(position);
  return (place) => {
    if (typeof place === 'object' && place && 'row' in place) {
      const { row, col } = place as Coord;
      position.grid.at(row, col);
      return { row, col };
    }
    position.formatMove(place);
    return cells.get(place) ?? null;
  };
}

/** The ends of straight strokes that cover the winning cells, the longest first. */
export function winningStrokes(position: AnyPosition): [Coord, Coord][] {
  const winning = position.winningCells();
  if (winning.length === 0) return [];
  const rows = Grid.empty<true>(position.grid.rows, position.grid.cols).toRows();
  for (const { row, col } of winning) rows[row]![col] = true;
  const runs = findLines(Grid.fromRows(rows), 1).sort((a, b) => b.cells.length - a.cells.length);
  const strokes: [Coord, Coord][] = [];
  for (const { cells } of runs) {
    if (cells.some(({ row, col }) => rows[row]![col])) strokes.push([cells[0]!, cells.at(-1)!]);
    for (const { row, col } of cells) rows[row]![col] = null;
  }
  return strokes;
}
