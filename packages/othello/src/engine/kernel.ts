import {
  decodeBase64,
  type KernelMemory,
  type KernelModule,
  startKernel,
} from '@gridgames/engine-kit/worker';
import { type Board, PASS, ROW_SQUARES, type Square } from './encoding';

/** The selectivity of a search that cuts no line on a guess. */
export const FULL_WIDTH = 63;

/** The kernel's own data, in pages of 64 KiB: mostly the weights. */
export const OWN_PAGES = 168;
/** What each further thread needs for itself. */
export const WORKSPACE_PAGES = 16;

/** assembly/index.ts, which documents these. */
interface KernelExports {
  readonly WEIGHTS_FILE: { readonly value: number };
  prepare(tableMb: number): void;
  setThread(index: number, count: number, workspace: number): void;
  isOvertaken(): boolean;
  leavePath(): void;
  clearTables(): void;
  clearHistory(): void;
  resetClock(): void;
  setSize(size: number): void;
  setSearchNumber(number: number, firstNumber: number): void;
  nodeCount(): number;
  board(): number;
  countEmpties(): number;
  findMoves(): number;
  play(square: Square): number;
  unitsPerDisc(): number;
  estimateScore(depth: number, alpha: number, beta: number, selectivity: number): number;
  estimatedSquare(depth: number, index: number): Square;
  boundScore(alpha: number, selectivity: number): number;
  provenSquare(): Square;
}

/** The WebAssembly kernel, with boards as values. */
export class Kernel {
  protected readonly wasm: KernelExports;
  protected size = 8;
  protected searchNumber = 0;
  /** The earliest search whose estimates may be used. */
  protected firstSearchNumber = 0;
  private readonly rows: Uint16Array;
  private nodesBefore = 0;

  /** A search calls `checkpoint` every couple of thousand positions, and ends if that throws. */
  constructor(module: KernelModule, memory: KernelMemory, checkpoint: () => void) {
    this.wasm = startKernel(module, { env: { memory }, clock: { checkpoint } });
    this.rows = new Uint16Array(memory.buffer);
  }

  /** Call once for each memory. `weights` are in base64. */
  load(weights: string, tableMb: number): void {
    new Uint8Array(this.rows.buffer).set(decodeBase64(weights), this.wasm.WEIGHTS_FILE.value);
    this.wasm.prepare(tableMb);
  }

  clear(): void {
    this.wasm.clearTables();
    this.wasm.clearHistory();
    this.wasm.resetClock();
  }

  /** Proofs always serve later searches. Kept estimates do too, but then a search no longer repeats exactly. */
  beginSearch(size: number, estimates: 'kept' | 'forgotten'): void {
    this.size = size;
    this.searchNumber++;
    if (estimates === 'forgotten') {
      this.firstSearchNumber = this.searchNumber;
      this.wasm.clearHistory();
    }
    this.wasm.setSize(size);
    this.wasm.setSearchNumber(this.searchNumber, this.firstSearchNumber);
    this.nodesBefore = this.wasm.nodeCount();
  }

  get nodes(): number {
    return this.wasm.nodeCount() - this.nodesBefore;
  }

  get unitsPerDisc(): number {
    return this.wasm.unitsPerDisc();
  }

  /** The legal squares; PASS alone for a stuck side; none when the game is over. */
  moves(board: Board): Square[] {
    const squares = this.squares(board);
    return squares.length === 0 && this.squares(this.play(board, PASS)).length > 0 ? [PASS] : squares;
  }

  play(board: Board, square: Square): Board {
    const start = this.at(board).play(square) / 2;
    return this.rows.slice(start, start + board.length);
  }

  /** The value `depth` plies on if it is inside the window, and otherwise a bound; both in `unitsPerDisc`. */
  estimate(board: Board, depth: number, alpha: number, beta: number, selectivity: number): number {
    return this.at(board).estimateScore(depth, alpha, beta, selectivity);
  }

  /** The squares, without passes, behind the value that `estimate` has just found inside its window. */
  estimatedSquares(depth: number): Square[] {
    const squares: Square[] = [];
    for (;;) {
      const square = this.wasm.estimatedSquare(depth, squares.length);
      if (square < 0) return squares;
      squares.push(square);
    }
  }

  /** A bound on the final disc difference: a lower one if it is above `alpha`, otherwise an upper one. */
  bound(board: Board, alpha: number, selectivity: number): number {
    return this.at(board).boundScore(alpha, selectivity);
  }

  /** The square that last served `bound` here; negative if the tables no longer have it. */
  provenSquare(board: Board): Square {
    return this.at(board).provenSquare();
  }

  protected countEmpties(board: Board): number {
    return this.at(board).countEmpties();
  }

  private squares(board: Board): Square[] {
    const start = this.at(board).findMoves() / 2;
    const squares: Square[] = [];
    for (let row = 0; row < ROW_SQUARES; row++) {
      for (let cols = this.rows[start + row]!; cols; cols &= cols - 1) {
        squares.push(row * ROW_SQUARES + 31 - Math.clz32(cols & -cols));
      }
    }
    return squares;
  }

  private at(board: Board): KernelExports {
    this.rows.set(board, this.wasm.board() / 2);
    return this.wasm;
  }
}
