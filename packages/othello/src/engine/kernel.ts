import { createMemory, decodeBase64, type KernelModule, startKernel } from '@gridgames/engine-kit/worker';
import { type Board, PASS, ROW_SQUARES, type Square } from './problem';

/** The caution of a search that cuts no line on a guess. */
export const NO_RISK = 63;

/** The kernel's own data, in pages of 64 KiB: mostly the weights. */
const OWN_PAGES = 72;

export interface Assets {
  readonly kernel: KernelModule;
  /** In base64. */
  readonly weights: string;
}

/** assembly/index.ts, which documents these. */
interface KernelExports {
  readonly BOARD: { readonly value: number };
  readonly WEIGHTS_FILE: { readonly value: number };
  prepare(tableMb: number): void;
  clearTables(): void;
  resetClock(): void;
  setSize(size: number): void;
  beginSearch(): void;
  nodeCount(): number;
  findMoves(): number;
  play(square: Square): number;
  unitsPerDisc(): number;
  estimateScore(depth: number, alpha: number, beta: number, caution: number): number;
  estimatedSquare(depth: number, index: number): Square;
  boundScore(alpha: number, caution: number): number;
  provenSquare(): Square;
}

/** The WebAssembly kernel, with boards as values. */
export class Kernel {
  private readonly wasm: KernelExports;
  private readonly rows: Uint16Array;
  private nodesBefore = 0;

  /** A search calls `checkpoint` every couple of thousand positions, and ends if that throws. */
  constructor(assets: Assets, memoryMb: number, checkpoint: () => void) {
    const memory = createMemory(OWN_PAGES, memoryMb);
    this.wasm = startKernel(assets.kernel, { env: { memory }, clock: { checkpoint } });
    this.rows = new Uint16Array(memory.buffer, 0, OWN_PAGES * 2 ** 15);
    new Uint8Array(memory.buffer).set(decodeBase64(assets.weights), this.wasm.WEIGHTS_FILE.value);
    this.wasm.prepare(memoryMb);
  }

  clear(): void {
    this.wasm.clearTables();
    this.wasm.resetClock();
  }

  beginSearch(size: number): void {
    this.wasm.setSize(size);
    this.wasm.beginSearch();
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
  estimate(board: Board, depth: number, alpha: number, beta: number, caution: number): number {
    return this.at(board).estimateScore(depth, alpha, beta, caution);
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
  bound(board: Board, alpha: number, caution: number): number {
    return this.at(board).boundScore(alpha, caution);
  }

  /** The square that last served `bound` here; negative if the tables no longer have it. */
  provenSquare(board: Board): Square {
    return this.at(board).provenSquare();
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
    this.rows.set(board, this.wasm.BOARD.value / 2);
    return this.wasm;
  }
}
