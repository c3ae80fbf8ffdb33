import type { Evaluation } from '@gridgames/core/bots';
import type { Progress, Task } from '@gridgames/engine-kit/worker';
import { EMPTY, type EncodedPosition } from './encoding';
import { Estimates } from './estimates';
import type { Kernel } from './kernel';
import { Proofs } from './proofs';
import { perfectLine } from './pv';
import { compareMoves, RootMove } from './root-move';
import { Outcomes } from './values';

const SPENT = 'spent';
const OUT_OF_NODES = 'out of nodes';

/** Searched whatever the limits say. They take a few milliseconds, and solve 3x3. */
const FREE_NODES = 2000;
/** With this many empty cells or fewer, a proof is likely enough to get most of the work. */
const FEW_EMPTIES = 30;
/** What may be spent on proofs, and on their lines, beyond a share of the work. */
const SPARE_NODES = 1000;

/** One task. The selective search and the prover take turns, measured in nodes so that a depth's answer repeats. */
export class RootSearch {
  private readonly empties: number;
  private readonly moves: RootMove[];
  private readonly estimates: Estimates;
  private readonly proofs: Proofs;
  private nodeLimit = Infinity;
  private hasGlanced = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly task: Task<EncodedPosition>,
    private readonly progress: Progress<number>,
  ) {
    kernel.setUp(task.position);
    const { rules, stones } = task.position;
    this.empties = stones.filter((stone) => stone === EMPTY).length;
    const outcomes = new Outcomes(this.empties, rules.misere);
    this.moves = kernel.rankedMoves().map(({ move, surprise }) => new RootMove(move, surprise, outcomes));
    this.estimates = new Estimates(kernel, this.moves, task);
    this.proofs = new Proofs(kernel, this.moves, task);
  }

  run(): Evaluation<number>[] {
    this.estimates.glance();
    this.hasGlanced = true;
    try {
      this.deepen();
      this.perfectLines();
    } catch (error) {
      if (error !== SPENT) throw error;
    }
    return this.evaluations();
  }

  /** For the kernel to call now and then. */
  checkpoint(): void {
    if (!this.hasGlanced) return;
    const { nodes } = this.kernel;
    if (this.progress.spent(nodes) >= 1 && nodes > FREE_NODES) throw SPENT;
    if (nodes > this.nodeLimit) throw OUT_OF_NODES;
    this.progress.report(() => this.evaluations());
  }

  private deepen(): void {
    const { empties, estimates, kernel, proofs, task } = this;
    const isUnlimited = !this.progress.isLimited && task.depth >= empties;
    const proofShare = isUnlimited || empties <= FEW_EMPTIES ? 4 : 1 / 16;
    const prove = (nodes: number) => this.within(nodes, () => proofs.advance(task.depth));

    if (empties <= FEW_EMPTIES) prove(FREE_NODES);
    while (!proofs.isFinished && estimates.isOpen && estimates.depth < Math.min(task.depth, empties)) {
      const before = kernel.nodes;
      estimates.deepen();
      this.progress.report(() => this.evaluations());
      if (this.isForced()) return;
      prove((kernel.nodes - before) * proofShare);
      this.checkpoint();
    }
    prove(task.depth < empties ? SPARE_NODES + kernel.nodes * proofShare : Infinity);
  }

  /** A player on a clock need not know the worth of the only move that does not lose. */
  private isForced(): boolean {
    if (this.task.wanted !== 'ties' || !this.progress.isLimited) return false;
    return this.moves.filter(({ upper }) => upper >= 0).length === 1;
  }

  private perfectLines(): void {
    this.within(this.task.mustBeExact ? Infinity : SPARE_NODES + this.kernel.nodes, () => {
      for (const move of this.wantedMoves()) {
        if (!move.isExact) continue;
        move.line = [move.move];
        move.line = perfectLine(this.kernel, move.move, move.value);
      }
    });
  }

  private within(nodes: number, work: () => void): void {
    this.nodeLimit = this.kernel.nodes + nodes;
    try {
      work();
    } catch (error) {
      if (error !== OUT_OF_NODES) throw error;
      this.kernel.returnToRoot();
    }
    this.nodeLimit = Infinity;
  }

  private wantedMoves(): RootMove[] {
    const ranked = this.moves.toSorted(compareMoves);
    if (this.task.wanted === 'best') return ranked.slice(0, 1);
    return this.task.wanted === 'all'
      ? ranked.slice(0, this.task.top)
      : ranked.filter((move) => compareMoves(move, ranked[0]!) === 0);
  }

  private evaluations(): Evaluation<number>[] {
    const ceiling = Math.max(...this.moves.map(({ upper }) => upper));
    const { nodes } = this.kernel;
    const { isFinished } = this.proofs;
    return this.wantedMoves().map((move) =>
      this.task.wanted === 'all'
        ? move.evaluation(move.upper, move.isExact, nodes)
        : move.evaluation(ceiling, isFinished, nodes),
    );
  }
}
