// Usage: tsx tools/fit-probcut.ts [--games N] [--weights FILE]
// Measures how well shallow searches forecast deep ones in self-play, and prints the factors for assembly/probcut.ts.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkInteger } from '@gridgames/core';
import { startTrainer } from './self-play';
import { compileTrainer, GAMES_A_ROUND } from './trainer';

const EMPTIES = [13, 16, 19, 22, 26, 30, 35, 40, 46];
const MAX_DEPTH = 11;
const MAX_EXACT_EMPTIES = 19;
/** Wide enough that the cuts hardly change a score. */
const SELECTIVITY = 18;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '60' },
    weights: { type: 'string', default: 'src/engine/weights.bin' },
  },
});
const games = checkInteger('--games', Number(values.games), 10, GAMES_A_ROUND);

/** The terms of `standardError` in assembly/probcut.ts. */
function terms(empties: number, depth: number, shallow: number): number[] {
  const stage = empties / 30;
  return [
    1,
    stage,
    stage * stage,
    Math.log(depth - shallow),
    Math.log(1 + shallow),
    Number(depth >= empties),
  ];
}

/** Each point is its terms and then its value. Solves the normal equations by Gauss-Jordan elimination. */
function leastSquares(points: readonly number[][]): number[] {
  const columns = [...points[0]!.keys()];
  const product = (a: number, b: number) => points.reduce((sum, point) => sum + point[a]! * point[b]!, 0);
  let rows = columns.slice(0, -1).map((a) => columns.map((b) => product(a, b)));
  for (const pivot of rows.keys()) {
    const unit = rows[pivot]!.map((value) => value / rows[pivot]![pivot]!);
    rows = rows.map((row, index) =>
      index === pivot ? unit : row.map((value, at) => value - row[pivot]! * unit[at]!),
    );
  }
  return rows.map((row) => row.at(-1)!);
}

const wasm = startTrainer(await compileTrainer(), readFileSync(values.weights));
wasm.seedRandom(0, 1);
wasm.playGames(games, 4, 0);

const points: number[][] = [];
for (const empties of EMPTIES) {
  const depths = Array.from({ length: Math.min(MAX_DEPTH, empties - 6) + 1 }, (_, depth) => depth);
  if (empties <= MAX_EXACT_EMPTIES) depths.push(empties);
  const scores = Array.from({ length: games }, (_, game) =>
    depths.map((depth) => wasm.scorePosition(game, empties, depth, SELECTIVITY)),
  ).filter(([score]) => !Number.isNaN(score));
  for (const [index, depth] of depths.entries()) {
    for (let shallow = 0; shallow <= Math.min(depth / 2, index - 1); shallow++) {
      // The search only asks the evaluation, or a search that ends on the same side's move.
      if (shallow > 0 && (depth - shallow) % 2 !== 0) continue;
      const error =
        Math.hypot(...scores.map((row) => row[index]! - row[shallow]!)) / Math.sqrt(scores.length);
      points.push([...terms(empties, depth, shallow), Math.log(error)]);
    }
  }
}

const factors = leastSquares(points);
const misses = points.map((point) =>
  factors.reduce((rest, factor, at) => rest - factor * point[at]!, point.at(-1)!),
);
console.log(factors.map((factor) => factor.toFixed(3)).join(', '));
console.log(
  `The fit is within ${((100 * Math.hypot(...misses)) / Math.sqrt(misses.length)).toFixed(0)}% on average.`,
);
