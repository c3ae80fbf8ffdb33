// Checks all 6,000 of Pascal Pons' positions with a default engine: the score, and that the move really has it.

import { createEngine } from '@gridgames/connect-four/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { exitWithoutSets, readSet, SETS } from './public-sets';

exitWithoutSets(1);
const engine = createEngine();
for (const set of SETS) {
  const cases = readSet(set);
  const start = cpuSeconds();
  let right = 0;
  for (const { moves, game, score } of cases) {
    const best = await engine.solve(game);
    const next = game.play(best.move);
    const { rows, cols } = game.options;
    const ended = next.outcome?.kind === 'win' ? Math.floor((rows * cols + 1 - moves.length) / 2) : 0;
    const scoreOfMove = next.outcome ? ended : -(await engine.solve(next)).score;
    if (best.exact && best.score === score && scoreOfMove === score) right++;
    else
      console.log(
        `${moves} should score ${score}: got ${best.score}, with a move that scores ${scoreOfMove}.`,
      );
  }
  console.log(`${set}: ${right} of ${cases.length} right, in ${(cpuSeconds() - start).toFixed(1)} CPU s`);
  if (right < cases.length) process.exitCode = 1;
}
