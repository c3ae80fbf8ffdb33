import {
  createMemory,
  type KernelMemory,
  type KernelModule,
  startKernel,
  type Task,
} from '@gridgames/engine-kit/worker';
import { type EncodedPosition, isStandard, type Shape } from './encoding';
import type { Bounds } from './ranking';
import { lossScore, pliesToEnd, winScore } from './scores';

/** The two builds of assembly/. */
export interface KernelBuilds {
  readonly standard: KernelModule;
  readonly anyShape: KernelModule;
}

/** What assembly/ exports; each is explained there. Those in capitals are addresses. */
interface KernelExports extends Record<'LOWER' | 'UPPER' | 'LINE' | 'WEIGHTS', { readonly value: number }> {
  setShape(rows: number, cols: number, connect: number): void;
  setTableSize(mebibytes: number): void;
  clearTable(): void;
  resetOrdering(): void;
  setColumn(col: number, height: number, movers: number): void;
  begin(lower: number, upper: number): void;
  scoreBestMove(isTight: boolean): number;
  scoreTies(score: number): void;
  scoreTopMoves(count: number): void;
  findLine(col: number, plies: number): void;
  nodesSinceBegin(): number;
  pollAfter(nodes: number): void;
}

/** About half a millisecond. */
const NODES_BETWEEN_POLLS = 2048;

/** Thrown through the kernel to stop it. Its table stays sound, since it stores only finished results. */
const STOP = 'stop';

const always = () => true;

/** Each column needs a spare bit. With a line of one, every move wins and there is nothing to search. */
export function fitsKernel({ rows, cols, connect }: Shape): boolean {
  return (rows + 1) * cols <= 64 && connect > 1;
}

/** The exact solver. Its table is kept from one position to the next, while the shape stays the same. */
export class Kernel {
  /** Set by a search for the best move, or for its ties, that finished. */
  bestMove = 0;
  private readonly memory: KernelMemory;
  private readonly bytes: Int8Array;
  private exports!: KernelExports;
  private addresses = { lower: 0, upper: 0, line: 0 };
  private position?: EncodedPosition;
  private shouldStop = always;

  constructor(
    private readonly builds: KernelBuilds,
    private readonly memoryMb: number,
  ) {
    this.memory = createMemory(1, memoryMb);
    this.bytes = new Int8Array(this.memory.buffer);
  }

  get nodes(): number {
    return this.exports.nodesSinceBegin();
  }

  begin(position: EncodedPosition): void {
    const { shape, heights, movers, empties } = position;
    const last = this.position?.shape;
    if (shape.rows !== last?.rows || shape.cols !== last.cols || shape.connect !== last.connect)
      this.start(shape);
    this.position = position;
    for (let col = 0; col < shape.cols; col++) this.exports.setColumn(col, heights[col]!, movers[col]!);
    this.exports.begin(lossScore(empties), position.score ?? winScore(empties));
  }

  /**
   * Searches until the wanted moves are exact, and returns true; or until `shouldStop` says
   * so. It can be called again.
   */
  search({ wanted, top }: Pick<Task<unknown>, 'wanted' | 'top'>, shouldStop: () => boolean): boolean {
    return this.runUntil(shouldStop, () => {
      if (wanted === 'all') return this.exports.scoreTopMoves(Math.min(top, this.position!.shape.cols));
      this.bestMove = this.exports.scoreBestMove(this.position!.score !== undefined);
      if (wanted === 'ties') this.exports.scoreTies(this.bounds(this.bestMove).lower);
    });
  }

  bounds(move: number): Bounds {
    const { bytes, addresses } = this;
    return { lower: bytes[addresses.lower + move]!, upper: bytes[addresses.upper + move]! };
  }

  /** Perfect play after a move whose score is exact, as far as the table and a little search can tell. */
  line(move: number): number[] {
    const plies = pliesToEnd(this.bounds(move).lower, this.position!.empties);
    this.runUntil(always, () => this.exports.findLine(move, plies));
    const line = new Array<number>(this.bytes[this.addresses.line]!);
    for (let ply = 0; ply < line.length; ply++) line[ply] = this.bytes[this.addresses.line + 1 + ply]!;
    return line;
  }

  /** For the tuner: the weights of the move ordering. A change takes effect at `clear`. */
  weights(count: number): Int16Array {
    return new Int16Array(this.memory.buffer, this.exports.WEIGHTS.value, count);
  }

  /** Call before `begin`. The system hands over memory as it is touched, which is cheapest done in order. */
  touchMemory(): void {
    this.bytes.fill(0);
  }

  clear(): void {
    this.exports.clearTable();
    this.exports.resetOrdering();
  }

  private runUntil(shouldStop: () => boolean, work: () => void): boolean {
    this.shouldStop = shouldStop;
    this.exports.pollAfter(NODES_BETWEEN_POLLS);
    try {
      work();
      return true;
    } catch (error) {
      if (error === STOP) return false;
      throw error;
    }
  }

  private start(shape: Shape): void {
    const build = isStandard(shape) ? 'standard' : 'anyShape';
    const poll = () => {
      if (this.shouldStop()) throw STOP;
      return NODES_BETWEEN_POLLS;
    };
    const exports = startKernel<KernelExports>(this.builds[build], {
      env: { memory: this.memory },
      host: { poll },
    });
    if (build === 'anyShape') exports.setShape(shape.rows, shape.cols, shape.connect);
    exports.setTableSize(this.memoryMb);
    if (this.position) exports.clearTable();
    exports.resetOrdering();
    this.exports = exports;
    this.addresses = { lower: exports.LOWER.value, upper: exports.UPPER.value, line: exports.LINE.value };
  }
}
