import { type EncodedPosition, openColumns } from '../encoding';
import { LineBoard, type Side } from './line-board';

/** What a threat is worth on a row that falls to its owner when the board fills up, and on any other. */
const THREAT_ON_OWN_ROW = 60;
const THREAT_ELSEWHERE = 15;

/** The line search's board, with gravity. Its rows count from the bottom. */
export class ColumnBoard extends LineBoard {
  readonly maxMoves: number;
  /** In each column, the cell on which a disc would land. */
  private readonly landing: Int32Array;
  private readonly columns: readonly number[];
  private readonly cellCount: number;
  /** The side that gets the top cell of the last column to fill. */
  private readonly lastToMove: number;

  constructor(position: EncodedPosition) {
    super(position.shape);
    const { rows, cols } = position.shape;
    this.maxMoves = cols;
    this.cellCount = rows * cols;
    this.columns = openColumns(position);
    this.lastToMove = 1 - (position.empties & 1);
    this.landing = Int32Array.from(position.heights.keys());
    for (const [col, height] of position.heights.entries()) {
      for (let row = 0; row < height; row++)
        this.place(row * cols + col, (position.movers[col]! >> row) & 1 ? 0 : 1);
    }
  }

  listMoves(cells: Int32Array, start: number): number {
    let end = start;
    for (const col of this.columns)
      if (this.landing[col]! < this.cellCount) cells[end++] = this.landing[col]!;
    return end;
  }

  moveAt(cell: number): number {
    return cell % this.maxMoves;
  }

  override place(cell: number, side: Side): void {
    super.place(cell, side);
    this.landing[this.moveAt(cell)] = cell + this.maxMoves;
  }

  override remove(cell: number, side: Side): void {
    super.remove(cell, side);
    this.landing[this.moveAt(cell)] = cell;
  }

  protected override onThreat(cell: number, side: Side, sign: number): void {
    const rowsAbove = Math.floor((this.cellCount - 1 - cell) / this.maxMoves);
    const worth = ((rowsAbove + this.lastToMove) & 1) === side ? THREAT_ON_OWN_ROW : THREAT_ELSEWHERE;
    this.balance += side ? -sign * worth : sign * worth;
  }
}
