import { type KernelModule, startKernel } from '@gridgames/engine-kit/worker';
import { BOARD_HEIGHT, type Stack } from '../collision';
import { PIECE_TYPES, type PieceType } from '../pieces';
import type { RotationSystem, Rules } from '../rules';
import { attackTable, decodeMove, encodeMove, IMMOBILE_SPINS, MAX_COMBO, shapeTable } from './encoding';
import type { Placement } from './placement';
import { UNSOLVED, writeTree } from './queue-tree';

type Address = { readonly value: number };

/** assembly/index.ts, which documents these. */
interface KernelExports
  extends Record<'SHAPES' | 'ATTACKS' | 'WEIGHTS' | 'QUEUE' | 'MOVES' | 'TREE', Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  rowsAddress(): number;
  prepareEvaluation(): void;
  setRules(hasHalfTurn: boolean, immobileSpin: number): void;
  placements(type: number): number;
  perft(length: number, limit: number): number;
  perfectClears(rows: number, swapsFrom: number, wantsTilings: boolean, limit: number): number;
  setGame(spare: number, combo: number, backToBack: boolean, pending: number): void;
  choose(
    choices: number,
    length: number,
    width: number,
    futures: number,
    depth: number,
    futureWidth: number,
  ): number;
}

/** The cells, and the rules by which pieces move over them. */
export interface Field {
  readonly stack: Stack;
  readonly rules: Pick<Rules, 'rotation' | 'spins'>;
}

/** A game as the bot's search sees it: each turn it plays the queue's next piece, or swaps that for the spare one. */
export interface BeamSearch extends Field {
  readonly queue: readonly PieceType[];
  readonly spare: PieceType;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly pendingGarbage: number;
  readonly width: number;
  /** Guesses at what follows the queue, all of one length, and the beam's width in them. */
  readonly futures: readonly (readonly PieceType[])[];
  readonly futureWidth: number;
}

/** A search for clears of exactly `rows` rows. */
export interface PerfectClearSearch extends Field {
  readonly rows: number;
  /** Sorted. Each has the spare piece and then a letter for each placement. */
  readonly queues: readonly string[];
  /** How many placements must be made before hold can be used. */
  readonly swapsFrom: number;
  readonly nodes: number;
  /** If given, it is told the hash of every tiling, perhaps more than once, and can `readMoves`. No queue is solved. */
  readonly onTiling?: (hash: bigint, pieces: number) => void;
}

/** The WebAssembly kernel, with boards and placements as values. It checks nothing. */
export class Kernel {
  /** Called about once a millisecond in a long search, which it ends by throwing. */
  onPoll = () => {};
  private onTiling: PerfectClearSearch['onTiling'];
  private rotation: RotationSystem | null = null;
  private readonly wasm: KernelExports;
  private readonly bytes: Uint8Array;
  private readonly rows: Uint16Array;
  private readonly moves: Int32Array;
  private readonly tree: Int32Array;

  constructor(module: KernelModule) {
    const host = {
      poll: () => this.onPoll(),
      reportTiling: (hash: bigint, pieces: number) => this.onTiling!(hash, pieces),
    };
    this.wasm = startKernel(module, { host });
    const { buffer } = this.wasm.memory;
    this.bytes = new Uint8Array(buffer);
    this.rows = new Uint16Array(buffer, this.wasm.rowsAddress(), BOARD_HEIGHT);
    this.moves = new Int32Array(buffer, this.wasm.MOVES.value);
    this.tree = new Int32Array(buffer, this.wasm.TREE.value);
    this.bytes.set(attackTable(), this.wasm.ATTACKS.value);
    this.wasm.prepareEvaluation();
  }

  /** How many queues of the running or the last perfect clear search have no clear so far. */
  get unsolved(): number {
    return this.tree[UNSOLVED]!;
  }

  /** Must come before `choose`. The calm weights and then those for danger, each in the order of assembly/weight.ts. */
  setWeights(weights: readonly number[]): void {
    new Float32Array(this.bytes.buffer, this.wasm.WEIGHTS.value).set(weights);
  }

  placements(field: Field, type: PieceType): Placement[] {
    this.load(field, []);
    return this.readMoves(this.wasm.placements(PIECE_TYPES.indexOf(type)));
  }

  /** The count, or some number over `limit`. */
  perft(field: Field, queue: readonly PieceType[], limit: number): number {
    this.load(field, queue);
    return this.wasm.perft(queue.length, limit);
  }

  /** Returns how many placements it tried, or null if `nodes` were too few. */
  perfectClears(search: PerfectClearSearch): number | null {
    const { rows, queues, swapsFrom, nodes, onTiling } = search;
    this.load(search, []);
    this.onTiling = onTiling;
    writeTree(this.tree, queues, onTiling !== undefined);
    const tried = this.wasm.perfectClears(rows, swapsFrom, onTiling !== undefined, nodes);
    return tried < 0 ? null : tried;
  }

  /** The best of one or more choices. */
  choose(search: BeamSearch, choices: readonly Placement[]): Placement {
    const { queue, spare, combo, backToBack, pendingGarbage, width, futures, futureWidth } = search;
    this.load(search, queue.concat(...futures));
    this.moves.set(choices.map(encodeMove));
    const pending = Math.min(pendingGarbage, BOARD_HEIGHT);
    this.wasm.setGame(PIECE_TYPES.indexOf(spare), Math.min(combo, MAX_COMBO), backToBack, pending);
    const depth = futures[0]?.length ?? 0;
    return choices[
      this.wasm.choose(choices.length, queue.length, width, futures.length, depth, futureWidth)
    ]!;
  }

  /** The list that the last search left: after one that solved its only queue, the perfect clear. */
  readMoves(count: number): Placement[] {
    const placements: Placement[] = [];
    for (let index = 0; index < count; index++) placements.push(decodeMove(this.moves[index]!));
    return placements;
  }

  private load({ stack, rules }: Field, queue: readonly PieceType[]): void {
    if (rules.rotation !== this.rotation) this.bytes.set(shapeTable(rules.rotation), this.wasm.SHAPES.value);
    this.rotation = rules.rotation;
    this.wasm.setRules(rules.rotation === 'srs+', IMMOBILE_SPINS[rules.spins]);
    this.rows.fill(0).set(stack);
    this.bytes.set(
      queue.map((type) => PIECE_TYPES.indexOf(type)),
      this.wasm.QUEUE.value,
    );
  }
}
