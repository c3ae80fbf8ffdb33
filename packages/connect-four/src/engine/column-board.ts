import { LineBoard, type Side } from '@gridgames/engine-kit/lines';
import { openColumns, type Problem } from './problem';

/** What a threat is worth on a row that falls to its owner when the board fills up, and on any other. */
const THREAT_ON_OWN_ROW = 60;
const THREAT_ELSEWHERE = 15;

/** The line search's board, with gravity. Its rows count from the bottom. */
export class ColumnBoard extends LineBoard {
  readonly mostMoves: number;
  /** In each column, the cell on which a disc would land. */
  private readonly landing: Int32Array;
  private readonly columns: readonly number[];
  private readonly cellCount: number;
  /** The side that gets the top cell of the last column to fill. */
  private readonly lastToMove: number;

  constructor(problem: Problem) {
    super(problem.shape);
    const { rows, cols } = problem.shape;
    this.mostMoves = cols;
    this.cellCount = rows * cols;
    this.columns = openColumns(problem);
    this.lastToMove = 1 - (problem.empties & 1);
    this.landing = Int32Array.from(problem.heights.keys());
    for (const [col, height] of problem.heights.entries()) {
      for (let row = 0; row < height; row++)
        this.place(row * cols + col, (problem.movers[col]! >> row) & 1 ? 0 : 1);
    }
  }

  listMoves(cells: Int32Array, start: number): number {
    let end = start;
    for (const col of this.columns)
      if (this.landing[col]! < this.cellCount) cells[end++] = this.landing[col]!;
    return end;
  }

  moveAt(cell: number): number {
    return cell % this.mostMoves;
  }

  override place(cell: number, side: Side): void {
    super.place(cell, side);
    this.landing[this.moveAt(cell)] = cell + this.mostMoves;
  }

  override remove(cell: number, side: Side): void {
    super.remove(cell, side);
    this.landing[this.moveAt(cell)] = cell;
  }

  protected override onThreat(cell: number, side: Side, sign: number): void {
    const rowsAbove = Math.floor((this.cellCount - 1 - cell) / this.mostMoves);
    const worth = ((rowsAbove + this.lastToMove) & 1) === side ? THREAT_ON_OWN_ROW : THREAT_ELSEWHERE;
    this.balance += side ? -sign * worth : sign * worth;
  }
}
