import { PATTERNS, TABLE, TEMPO } from '../src/engine/weights';
import { patternsOf, type Sample } from './self-play';

/** All that training carries from round to round. A pair of patterns is weighed once, with the stronger first. */
export interface Model {
  readonly weights: number[];
  /** For the estimate: how firmly earlier rounds fixed each two of its weights. */
  readonly curvature: number[][];
  /** For the order of moves: each weight's squared gradients so far. */
  readonly evidence: number[];
}

/** Weights in a unit of log odds. */
const ESTIMATE_UNIT = 1600;
const URGE_UNIT = 200;
/** A new round's samples come from better weights, so the old ones count for less. */
const MEMORY = 0.85;
/** Holds back the weights of pairs that are seldom seen. */
const STIFFNESS = 150;
const URGE_RATE = 12;
/** The weights of the estimate, tempo last. */
const TERMS = 2 * TABLE + 1;

const pairsByShape = new Map<number, number[]>();

/** Two dead patterns are left out: they must weigh nothing, as a taken cell does. */
function pairsOf(shape: number): number[] {
  let pairs = pairsByShape.get(shape);
  if (!pairs) {
    const patterns = patternsOf(shape).sort((a, b) => b - a);
    pairs = patterns
      .flatMap((first, index) => patterns.slice(index + 1).map((second) => first * PATTERNS + second))
      .filter((pair) => pair > 0);
    pairsByShape.set(shape, pairs);
  }
  return pairs;
}

export function startModel(weights: Int16Array): Model {
  return {
    weights: Array.from(weights),
    curvature: Array.from({ length: TERMS }, () => Array<number>(TERMS).fill(0)),
    evidence: Array<number>(weights.length).fill(0.1),
  };
}

export function toWeights({ weights }: Model): Int16Array {
  return Int16Array.from(weights, (_, index) => {
    const [first, second] = [Math.floor(index / PATTERNS) % PATTERNS, index % PATTERNS];
    return Math.round(weights[first < second ? index + (second - first) * (PATTERNS - 1) : index]!);
  });
}

/** One Newton step of logistic regression. Returns the mean squared error before it. */
export function fitEstimate({ weights, curvature }: Model, samples: readonly Sample[]): number {
  const indexOf = (term: number) => (term === TERMS - 1 ? TEMPO : term);
  const gradient = Array<number>(TERMS).fill(0);
  for (const row of curvature) for (let term = 0; term < TERMS; term++) row[term]! *= MEMORY;
  let error = 0;
  for (const { shapes, target } of samples) {
    const counts = new Float64Array(TERMS);
    counts[TERMS - 1] = 1;
    for (const [index, shape] of shapes.entries()) {
      for (const pair of pairsOf(shape)) counts[(index % 2) * TABLE + pair]! += index % 2 ? -1 : 1;
    }
    const terms = [...counts.keys()].filter((term) => counts[term] !== 0);
    const sum = terms.reduce((total, term) => total + counts[term]! * weights[indexOf(term)]!, 0);
    const chance = 1 / (1 + Math.exp(-sum / ESTIMATE_UNIT));
    const spread = Math.max(chance * (1 - chance), 0.05);
    error += (target - chance) ** 2;
    for (const term of terms) {
      gradient[term]! += (target - chance) * counts[term]!;
      const row = curvature[term]!;
      for (const other of terms) row[other]! += spread * counts[term]! * counts[other]!;
    }
  }
  const stiffened = curvature.map((row, term) => row.with(term, row[term]! + STIFFNESS));
  for (const [term, step] of solve(stiffened, gradient).entries())
    weights[indexOf(term)]! += ESTIMATE_UNIT * step;
  return error / samples.length;
}

/** One pass of Adagrad on a softmax over the empty cells. Returns how often the search's choice came first. */
export function fitOrder({ weights, evidence }: Model, samples: readonly Sample[]): number {
  const open = samples.filter(({ isOpen }) => isOpen);
  let hits = 0;
  for (const { shapes } of open) {
    const tableOf = (index: number) => (2 + (index % 2)) * TABLE;
    const urges = new Float64Array(shapes.length / 2);
    for (const [index, shape] of shapes.entries()) {
      for (const pair of pairsOf(shape)) urges[index >> 1]! += weights[tableOf(index) + pair]!;
    }
    const most = Math.max(...urges);
    if (urges[0] === most) hits++;
    const odds = urges.map((urge) => Math.exp((urge - most) / URGE_UNIT));
    const total = odds.reduce((sum, each) => sum + each);
    const gradient = new Float64Array(weights.length);
    for (const [index, shape] of shapes.entries()) {
      const miss = Number(index < 2) - odds[index >> 1]! / total;
      for (const pair of pairsOf(shape)) gradient[tableOf(index) + pair]! += miss;
    }
    for (const [index, slope] of gradient.entries()) {
      evidence[index]! += slope ** 2;
      weights[index]! += (URGE_RATE * slope) / Math.sqrt(evidence[index]!);
    }
  }
  return hits / open.length;
}

/** Gauss-Jordan elimination, in place. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], values: number[]): number[] {
  for (const [pivot, pivotRow] of matrix.entries()) {
    for (const [index, row] of matrix.entries()) {
      const factor = row[pivot]! / pivotRow[pivot]!;
      if (index === pivot || factor === 0) continue;
      for (let column = pivot; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
      values[index]! -= factor * values[pivot]!;
    }
  }
  return values.map((value, index) => value / matrix[index]![index]!);
}
