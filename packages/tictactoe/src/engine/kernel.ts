import {
  createMemory,
  type KernelMemory,
  type KernelModule,
  startKernel,
} from '@gridgames/engine-kit/worker';
import type { Problem, Rules } from './problem';
import { type Weights, weightsFor } from './weights';

/** As in assembly/index.ts. Values are for the side that makes the move. */
interface Exports {
  stonesAddress(): number;
  weightsAddress(): number;
  movesAddress(): number;
  placeTable(address: number, bytes: number): void;
  useRules(rows: number, cols: number, connect: number, exact: boolean, misere: boolean): void;
  beginTask(): void;
  listAllMoves(): number;
  play(cell: number): void;
  returnToRoot(): void;
  valueOfMove(cell: number, plies: number, alpha: number, beta: number): number;
  reaches(cell: number, value: number): number;
  expectedMove(): number;
  endsGame(cell: number): number;
  shapeOf(cell: number, side: number): number;
  nodeCount(): number;
}

const OWN_PAGES = 72;
const PAGE_BYTES = 1 << 16;
const ROW_CELLS = 32;
const CELL_MASK = 1023;

/** The WebAssembly searches, spoken to in the game's own moves. `checkpoint` may throw, to stop one. */
export class Kernel {
  private readonly memory: KernelMemory;
  private readonly exports: Exports;
  private rulesKey = '';
  private cols = 0;

  constructor(
    module: KernelModule,
    memoryMb: number,
    checkpoint: () => void,
    private readonly weigh: (rules: Rules) => Weights = weightsFor,
  ) {
    this.memory = createMemory(OWN_PAGES, memoryMb);
    this.exports = startKernel(module, { env: { memory: this.memory }, clock: { checkpoint } });
    this.exports.placeTable(OWN_PAGES * PAGE_BYTES, memoryMb * 2 ** 20);
  }

  /** Since `setUp`. */
  get nodes(): number {
    return this.exports.nodeCount();
  }

  /** Makes this the root, and forgets all else. */
  setUp({ rules, stones }: Problem): void {
    const { exports, memory } = this;
    const rulesKey = JSON.stringify(rules);
    if (rulesKey !== this.rulesKey) {
      const weights = this.weigh(rules);
      new Int16Array(memory.buffer, exports.weightsAddress(), weights.length).set(weights);
      exports.useRules(rules.rows, rules.cols, rules.connect, rules.exact, rules.misere);
      this.rulesKey = rulesKey;
      this.cols = rules.cols;
    }
    new Uint8Array(memory.buffer, exports.stonesAddress(), stones.length).set(stones);
    exports.beginTask();
  }

  /** The empty cells, the most promising first. */
  moves(): number[] {
    const items = new Int32Array(
      this.memory.buffer,
      this.exports.movesAddress(),
      this.exports.listAllMoves(),
    );
    return Array.from(items.sort().reverse(), (item) => this.toMove(item & CELL_MASK));
  }

  play(move: number): void {
    this.exports.play(this.toCell(move));
  }

  returnToRoot(): void {
    this.exports.returnToRoot();
  }

  /** An estimate, unless it is a win above `alpha` or a loss below `beta`: the true value is then at least as extreme. */
  valueOf(move: number, plies: number, alpha: number, beta: number): number {
    return this.exports.valueOfMove(this.toCell(move), plies, alpha, beta);
  }

  /** Whether the move's true value is at least this. */
  reaches(move: number, value: number): boolean {
    return this.exports.reaches(this.toCell(move), value) !== 0;
  }

  endsGame(move: number): boolean {
    return this.exports.endsGame(this.toCell(move)) !== 0;
  }

  expectedMove(): number | undefined {
    const cell = this.exports.expectedMove();
    return cell < 0 ? undefined : this.toMove(cell);
  }

  /** An empty cell's four patterns, four bits each, for the root's side to move (0) or the other. */
  shapeOf(move: number, side: 0 | 1): number {
    return this.exports.shapeOf(this.toCell(move), side);
  }

  private toCell(move: number): number {
    return Math.floor(move / this.cols) * ROW_CELLS + (move % this.cols);
  }

  private toMove(cell: number): number {
    return Math.floor(cell / ROW_CELLS) * this.cols + (cell % ROW_CELLS);
  }
}
