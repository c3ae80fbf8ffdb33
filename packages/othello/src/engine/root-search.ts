import type { Evaluation } from '@gridgames/core/bots';
import type { Task } from '@gridgames/engine-kit/worker';
import type { OthelloMove } from '../othello';
import { type EncodedPosition, toMove } from './encoding';
import { FULL_WIDTH, type Kernel } from './kernel';
import { ANY_SCORE, RootMove } from './root-move';

/** Searches that may go deeper skip lines that look decided. */
const MAX_FULL_WIDTH_DEPTH = 8;
const MIN_EMPTIES_FOR_SHORT_WINS = 30;
const MIDGAME_SELECTIVITY = 12;
/** Selective searches to the end. They tell the exact one which moves and score to try first. */
const SELECTIVE_PASSES = [
  { minEmpties: 18, selectivity: 11 },
  { minEmpties: 19, selectivity: 18 },
  { minEmpties: 21, selectivity: 26 },
];
/** With fewer empty squares, the exact score comes too soon for the result alone to be worth proving first. */
const MIN_EMPTIES_FOR_RESULT = 21;
/** Final scores differ by at least this. */
const SCORE_STEP = 2;

/** One task: ever more thorough passes over the legal moves, with an answer ready at any moment. */
export class RootSearch {
  /** Whether `evaluations` has changed since it was last called. */
  hasNews = true;
  private readonly kernel: Kernel;
  private readonly task: Task<EncodedPosition>;
  /** Most promising first. */
  private moves: RootMove[];
  /** The moves that the task wants. Of the others, only bounds are kept up to date. */
  private leaders: RootMove[] = [];
  /** The wanted moves as the last whole pass left them. Estimates from different depths cannot be ranked together. */
  private lastPass = new Map<RootMove, Evaluation<OthelloMove>>();

  /** Searches one ply, which takes no time to speak of. */
  constructor(kernel: Kernel, task: Task<EncodedPosition>) {
    const { position } = task;
    this.kernel = kernel;
    this.task = task;
    // A search to a given depth must not be swayed by deeper ones before it.
    kernel.beginSearch(position.size, task.depth === Infinity && position.size === 8 ? 'kept' : 'forgotten');
    this.moves = kernel.moves(position.board).map((square) => new RootMove(kernel, position, square));
    for (const move of this.moves) move.estimate(1, FULL_WIDTH, ANY_SCORE);
    this.moves.sort(bestFirst);
    this.lead(this.moves);
    this.finishPass();
  }

  /** Searches as far as the task allows, calling `onNews` whenever the answer has changed. */
  deepen(isLimited: boolean, onNews: () => void): void {
    const { position, depth: depthLimit } = this.task;
    const { empties, size } = position;
    const reachesEnd = empties <= 2 * depthLimit;
    const deepest = reachesEnd ? depthBeforeSolving(position) : depthLimit;
    // Far from the end, only a short win can settle a search that has no limit, so none must be overlooked.
    const startsFullWidth = reachesEnd
      ? !isLimited && empties >= MIN_EMPTIES_FOR_SHORT_WINS
      : depthLimit <= MAX_FULL_WIDTH_DEPTH;
    for (let depth = 2; depth <= deepest && !this.isSolved(); depth++) {
      const selectivity = startsFullWidth && depth <= MAX_FULL_WIDTH_DEPTH ? FULL_WIDTH : MIDGAME_SELECTIVITY;
      this.rank(
        (move, floor) => move.estimate(depth, selectivity, floor),
        1 / this.kernel.unitsPerDisc,
        onNews,
      );
    }
    if (!reachesEnd || this.isSolved()) return;

    for (const { minEmpties, selectivity } of size === 8 ? SELECTIVE_PASSES : []) {
      if (empties >= minEmpties)
        this.rank((move, floor) => move.solve(selectivity, floor), SCORE_STEP, onNews);
    }
    if (isLimited && empties >= MIN_EMPTIES_FOR_RESULT) this.proveResults(onNews);
    this.rank((move, floor) => move.solve(FULL_WIDTH, floor), SCORE_STEP, onNews);
  }

  evaluations(): Evaluation<OthelloMove>[] {
    this.hasNews = false;
    if (this.task.wanted === 'all') {
      const known = this.moves.flatMap((move) => {
        const latest = this.evaluationOf(move, move.upper, move.isSolved);
        const estimate = this.lastPass.get(move);
        // With `top`, the other moves' scores are out of date.
        if (!estimate && !move.isSolved) return [];
        return latest.result ? latest : { ...estimate!, nodes: latest.nodes };
      });
      return known.sort((a, b) => b.score - a.score).slice(0, this.task.top);
    }
    // Time can run out between the proof that a move is better and the end of its search.
    const provenBetter = this.moves.filter((move) => move.lower > this.leaders[0]!.score);
    // A best move stands for the position, so it is not called a loss, or exact, while another may be better.
    const ceiling = this.ceiling();
    const leaders = provenBetter.length > 0 ? provenBetter.sort(bestFirst).slice(0, 1) : this.leaders;
    const isSolved = this.isSolved();
    return leaders.map((move) => this.evaluationOf(move, ceiling, isSolved));
  }

  /** `search` tells whether a move is worth more than a floor. Scores closer than `step` are equal. */
  private rank(search: (move: RootMove, floor: number) => boolean, step: number, onNews: () => void): void {
    const { wanted, top } = this.task;
    const found: RootMove[] = [];
    for (const move of this.moves) {
      const best = found[wanted === 'all' ? top - 1 : 0]?.score;
      // A move that seems to lose every disc is searched in full, so that the loss can be proven.
      const isOpen = best === undefined || best === -(this.task.position.size ** 2);
      if (!search(move, isOpen ? ANY_SCORE : wanted === 'ties' ? best - step : best)) continue;
      found.push(move);
      this.lead(found.sort(bestFirst));
      this.hasNews = true;
      onNews();
    }
    this.moves = [...found, ...this.moves.filter((move) => !found.includes(move))];
    if (this.finishPass()) onNews();
  }

  /** Whether that changed the answer. */
  private finishPass(): boolean {
    if (this.task.wanted !== 'all') return false;
    const wanted = this.moves.slice(0, this.task.top);
    this.lastPass = new Map(wanted.map((move) => [move, this.evaluationOf(move, move.upper, move.isSolved)]));
    this.hasNews = true;
    return true;
  }

  private lead(ranked: RootMove[]): void {
    const ties = ranked.filter((move) => move.score === ranked[0]!.score);
    this.leaders = this.task.wanted === 'best' ? ties.slice(0, 1) : ties;
  }

  /** Proves the expected wins and losses, which takes a fraction of the time of their exact scores. */
  private proveResults(onNews: () => void): void {
    const isEveryMove = this.task.wanted === 'all';
    const bestGuess = this.leaders[0]!.score;
    for (const move of this.moves.slice(0, this.task.top)) {
      const isEnough = move.isAbove((isEveryMove ? move.score : bestGuess) > 0 ? 1 : -1);
      this.hasNews = true;
      onNews();
      if (isEnough && !isEveryMove) return;
    }
  }

  private ceiling(): number {
    return Math.max(...this.moves.map((move) => move.upper));
  }

  /** Whether the wanted moves are solved, and no other can belong among them. */
  private isSolved(): boolean {
    const { wanted, top } = this.task;
    const chosen = wanted === 'all' ? this.moves.slice(0, top) : this.leaders;
    const highestLeftOut = chosen.at(-1)!.score - (wanted === 'ties' ? SCORE_STEP : 0);
    return this.moves.every((move) => (chosen.includes(move) ? move.isSolved : move.upper <= highestLeftOut));
  }

  /** `upper` is the most that the answer's subject may be worth: this move, or the whole position. */
  private evaluationOf(move: RootMove, upper: number, exact: boolean): Evaluation<OthelloMove> {
    const line = [move.square, ...move.line].map((square) => toMove(square, this.task.position.size));
    return {
      move: line[0]!,
      // Adding 0 turns a negative zero into zero.
      score: Math.round(move.score * 100) / 100 + 0,
      result: move.lower > 0 ? 'win' : upper < 0 ? 'loss' : move.lower === upper ? 'draw' : null,
      exact,
      pliesToEnd: exact ? line.length : null,
      depth: move.depth,
      nodes: this.kernel.nodes,
      line,
    };
  }
}

/** Past this, a search that ends in the evaluation costs about as much as one that goes all the way. */
function depthBeforeSolving({ size, empties }: EncodedPosition): number {
  if (size < 8) return empties / 2 - 2;
  return empties - (size === 8 && empties >= 20 ? 7 : 12);
}

function bestFirst(a: RootMove, b: RootMove): number {
  return b.score - a.score;
}
