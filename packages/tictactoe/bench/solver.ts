// Usage: tsx bench/solver.ts
// Solves empty boards, each with a new engine, and measures the search on gomoku. All in CPU time.
import { TicTacToe } from '@gridgames/tictactoe';
import { createEngine } from '@gridgames/tictactoe/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { GOMOKU } from './openings';

for (const [cols, rows, connect] of [
  [3, 3, 3],
  [4, 3, 3],
  [4, 4, 3],
  [4, 4, 4],
  [5, 4, 4],
  [5, 5, 4],
  [6, 5, 4],
]) {
  const engine = createEngine();
  const start = cpuSeconds();
  const { result, pliesToEnd, nodes } = await engine.solve(TicTacToe.create({ rows, cols, connect }));
  const seconds = (cpuSeconds() - start).toFixed(2);
  console.log(`${cols},${rows},${connect}: ${result} in ${pliesToEnd} plies, ${nodes} nodes, ${seconds} s`);
  engine.dispose();
}

const engine = createEngine({ worker: false });
const start = cpuSeconds();
const { nodes, depth } = await engine.search(TicTacToe.fromNotation('h8 i9 g9 i7', GOMOKU), { timeMs: 3000 });
console.log(`Gomoku: depth ${depth}, ${Math.round(nodes / (cpuSeconds() - start))} nodes a second`);
