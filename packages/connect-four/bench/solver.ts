// The solver on Pascal Pons' sets, beside native peers: tsx bench/solver.ts [--peer NAME=PATH]...
// A peer reads one position a line, clears its table, solves, and prints "SCORE CPU_MS" for the solving alone.

import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { createEngine } from '@gridgames/connect-four/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { type Case, exitWithoutSets, readSet, SETS } from './public-sets';

const COUNTS: Record<string, number> = { L1_R2: 100, L1_R3: 20 };

const { values: options } = parseArgs({
  options: { peer: { type: 'string', multiple: true, default: [] }, set: { type: 'string', multiple: true } },
});
const engine = createEngine({ worker: false, book: false, memoryMb: 64 });

function check(solver: string, { moves, score }: Case, answer: number): void {
  if (answer !== score) throw new Error(`${solver} scores ${moves} as ${answer}, not ${score}.`);
}

async function timeEngine(cases: readonly Case[]): Promise<{ ms: number; nodes: number }> {
  let seconds = 0;
  let nodes = 0;
  for (const item of cases) {
    engine.clear();
    // Clearing has pushed the timer out of the caches too, and reloading it is not the solver's work.
    cpuSeconds();
    const start = cpuSeconds();
    const best = await engine.solve(item.game);
    seconds += cpuSeconds() - start;
    nodes += best.nodes;
    check('The engine', item, best.score);
  }
  return { ms: (1000 * seconds) / cases.length, nodes: nodes / cases.length };
}

function timePeer(path: string, cases: readonly Case[]): number {
  const input = cases.map(({ moves }) => `${moves}\n`).join('');
  const lines = execFileSync(path, { input, encoding: 'utf8' }).split('\n');
  let total = 0;
  for (const [index, item] of cases.entries()) {
    const [score, ms] = lines[index]!.split(' ').map(Number);
    check(path, item, score!);
    total += ms!;
  }
  return total / cases.length;
}

exitWithoutSets(0);
// The peers are compiled ahead of time, so the engine's compilers get to finish too.
for (let round = 0; round < 10; round++) for (const { game } of readSet('L2_R1')) await engine.solve(game);

console.log('Mean CPU ms a position. Beside each peer, how many times as long as the engine it takes.');
for (const set of options.set ?? SETS) {
  const cases = readSet(set, COUNTS[set]);
  const { ms, nodes } = await timeEngine(cases);
  const peers = options.peer.map((peer) => {
    const [name, path] = peer.split(/=(.*)/) as [string, string];
    const peerMs = timePeer(path, cases);
    return `  ${name} ${peerMs.toPrecision(3)} (${(peerMs / ms).toFixed(2)}x)`;
  });
  console.log(`${set}  engine ${ms.toPrecision(3)}, ${Math.round(nodes)} nodes${peers.join('')}`);
}
