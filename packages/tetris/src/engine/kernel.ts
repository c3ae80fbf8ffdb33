import { type KernelModule, startKernel } from '@gridgames/engine-kit/worker';
import { BOARD_HEIGHT, type Stack } from '../collision';
import { PIECE_TYPES, type PieceType } from '../pieces';
import { attackTable, decodeMove, encodeMove, LONGEST_COMBO, shapeTable } from './encoding';
import type { Placement } from './placement';

/** The most pieces that the kernel has room for. */
export const LONGEST_QUEUE = 64;

type Address = { readonly value: number };

/** assembly/index.ts, which documents these. */
interface KernelExports extends Record<'SHAPES' | 'ATTACKS' | 'WEIGHTS' | 'QUEUE' | 'MOVES', Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  rowsAddress(): number;
  prepareEvaluation(): void;
  placements(type: number): number;
  perft(length: number): number;
  perfectClear(length: number, canHold: boolean, mostRows: number, nodes: number): number;
  setGame(spare: number, combo: number, backToBack: boolean, pending: number): void;
  choose(choices: number, length: number, budget: number): number;
  nodeCount(): number;
}

/** A game as the search sees it: each turn it plays the queue's next piece, or swaps that for the spare one. */
export interface Outlook {
  readonly stack: Stack;
  readonly queue: readonly PieceType[];
  readonly spare: PieceType;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly pendingGarbage: number;
}

/** The WebAssembly kernel, with boards and placements as values. It checks nothing. */
export class Kernel {
  private readonly wasm: KernelExports;
  private readonly rows: Uint16Array;
  private readonly queue: Uint8Array;
  private readonly moves: Int32Array;

  constructor(module: KernelModule) {
    this.wasm = startKernel(module, {});
    const { buffer } = this.wasm.memory;
    this.rows = new Uint16Array(buffer, this.wasm.rowsAddress(), BOARD_HEIGHT);
    this.queue = new Uint8Array(buffer, this.wasm.QUEUE.value, LONGEST_QUEUE);
    this.moves = new Int32Array(buffer, this.wasm.MOVES.value);
    new Uint8Array(buffer).set(shapeTable(), this.wasm.SHAPES.value);
  }

  /** How many placements the last `choose` evaluated. */
  get nodes(): number {
    return this.wasm.nodeCount();
  }

  /** Must come before `choose`. The order is that of assembly/weight.ts. */
  setWeights(weights: readonly number[]): void {
    const { buffer } = this.wasm.memory;
    new Float32Array(buffer, this.wasm.WEIGHTS.value).set(weights);
    new Uint8Array(buffer).set(attackTable(), this.wasm.ATTACKS.value);
    this.wasm.prepareEvaluation();
  }

  placements(stack: Stack, type: PieceType): Placement[] {
    this.load(stack, []);
    return this.readMoves(this.wasm.placements(PIECE_TYPES.indexOf(type)));
  }

  perft(stack: Stack, queue: readonly PieceType[]): number {
    this.load(stack, queue);
    return this.wasm.perft(queue.length);
  }

  /** Null if there is none. */
  perfectClear(
    stack: Stack,
    queue: readonly PieceType[],
    limits: { hold: boolean; height: number; nodes: number },
  ): Placement[] | null | 'out-of-nodes' {
    this.load(stack, queue);
    const count = this.wasm.perfectClear(queue.length, limits.hold, limits.height, limits.nodes);
    if (count < 0) return 'out-of-nodes';
    return count === 0 ? null : this.readMoves(count);
  }

  /** The best of one or more choices. */
  choose(outlook: Outlook, choices: readonly Placement[], nodes: number): Placement {
    const { stack, queue, spare, combo, backToBack, pendingGarbage } = outlook;
    this.load(stack, queue);
    this.moves.set(choices.map(encodeMove));
    const pending = Math.min(pendingGarbage, BOARD_HEIGHT);
    this.wasm.setGame(PIECE_TYPES.indexOf(spare), Math.min(combo, LONGEST_COMBO), backToBack, pending);
    return decodeMove(this.wasm.choose(choices.length, queue.length, nodes));
  }

  private load(stack: Stack, queue: readonly PieceType[]): void {
    this.rows.fill(0).set(stack);
    this.queue.set(queue.map((type) => PIECE_TYPES.indexOf(type)));
  }

  private readMoves(count: number): Placement[] {
    const placements: Placement[] = [];
    for (let index = 0; index < count; index++) placements.push(decodeMove(this.moves[index]!));
    return placements;
  }
}
