import {
  createMemory,
  type KernelMemory,
  type KernelModule,
  startKernel,
} from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from './encoding';
import { EMBEDDING_BYTES, usesNetwork } from './network';

/** As in assembly/index.ts. Values are for the side that makes the move. */
interface Exports {
  stonesAddress(): number;
  embeddingAddress(): number;
  headsAddress(): number;
  movesAddress(): number;
  placeTable(address: number, bytes: number): void;
  useRules(
    rows: number,
    cols: number,
    connect: number,
    exact: boolean,
    misere: boolean,
    renju: boolean,
    hasNetwork: boolean,
  ): void;
  forgetEntries(): void;
  beginTask(turn: number): void;
  listAllMoves(): number;
  play(cell: number): void;
  returnToRoot(): void;
  valueOfMove(cell: number, plies: number, alpha: number, beta: number): number;
  testMove(cell: number, plies: number, surprise: number, alpha: number): number;
  reaches(cell: number, value: number): number;
  expectedMove(): number;
  endsGame(cell: number): number;
  valueOfPosition(plies: number): number;
  isQuiet(): number;
  nodeCount(): number;
}

const OWN_PAGES = 80;
const PAGE_BYTES = 1 << 16;
const ROW_CELLS = 32;
const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;
/** As in assembly/network/index.ts. */
const BIT = 256;

/** The WebAssembly searches, spoken to in the game's own moves. `checkpoint` may throw, to stop one. */
export class Kernel {
  private readonly memory: KernelMemory;
  private readonly exports: Exports;
  private rulesKey = '';
  private cols = 0;
  private hasWeights = false;
  private hasNetwork = false;

  constructor(module: KernelModule, memoryMb: number, checkpoint: () => void) {
    this.memory = createMemory(OWN_PAGES, memoryMb);
    this.exports = startKernel(module, { env: { memory: this.memory }, clock: { checkpoint } });
    this.exports.placeTable(OWN_PAGES * PAGE_BYTES, memoryMb * 2 ** 20);
  }

  /** Since `setUp`. */
  get nodes(): number {
    return this.exports.nodeCount();
  }

  /** Until it has these, it plays by rules of thumb. */
  loadWeights(weights: Uint8Array): void {
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.set(weights.subarray(0, EMBEDDING_BYTES), this.exports.embeddingAddress());
    bytes.set(weights.subarray(EMBEDDING_BYTES), this.exports.headsAddress());
    this.hasWeights = true;
    this.rulesKey = '';
  }

  /** Call it before `setUp`, for a task that must not depend on earlier ones. */
  clear(): void {
    this.exports.forgetEntries();
  }

  /** Makes this the root. What was found under the same rules is kept. */
  setUp({ rules, stones, turn, weights }: EncodedPosition): void {
    const { exports, memory } = this;
    if (weights && !this.hasWeights) this.loadWeights(weights);
    const rulesKey = JSON.stringify(rules);
    if (rulesKey !== this.rulesKey) {
      this.hasNetwork = this.hasWeights && usesNetwork(rules);
      exports.useRules(
        rules.rows,
        rules.cols,
        rules.connect,
        rules.exact,
        rules.misere,
        rules.renju,
        this.hasNetwork,
      );
      this.rulesKey = rulesKey;
      this.cols = rules.cols;
    }
    new Uint8Array(memory.buffer, exports.stonesAddress(), stones.length).set(stones);
    exports.beginTask(turn - 1);
  }

  /** The legal moves, the most promising first. `surprise` is minus the base-2 logarithm of the chance that one is best. */
  rankedMoves(): { move: number; surprise: number }[] {
    const { exports, memory } = this;
    const items = new Int32Array(memory.buffer, exports.movesAddress(), exports.listAllMoves());
    return Array.from(items.sort().reverse(), (item, index) => ({
      move: this.toMove(item & CELL_MASK),
      surprise: this.hasNetwork ? -(item >> CELL_BITS) / BIT : 2 + Math.log2(index + 1),
    }));
  }

  moves(): number[] {
    return this.rankedMoves().map(({ move }) => move);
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

  /** As `valueOf` with `beta` just above `alpha`, but the more surprising the move, the less deep it looks at first. */
  test(move: number, plies: number, surprise: number, alpha: number): number {
    return this.exports.testMove(this.toCell(move), plies, surprise * BIT, alpha);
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

  /** The value for the side to move. `expectedMove` then gives its choice. */
  valueOfPosition(plies: number): number {
    return this.exports.valueOfPosition(plies);
  }

  /** Whether there is no four to block, and no win by fours. */
  isQuiet(): boolean {
    return this.exports.isQuiet() !== 0;
  }

  private toCell(move: number): number {
    return Math.floor(move / this.cols) * ROW_CELLS + (move % this.cols);
  }

  private toMove(cell: number): number {
    return Math.floor(cell / ROW_CELLS) * this.cols + (cell % ROW_CELLS);
  }
}
