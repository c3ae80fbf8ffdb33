// Usage: tsx bench/threads.ts FILE.obf [--skip N] [--first N] [--threads N]
// Solves problems on one thread and on several. The times are by the clock, so it needs idle cores.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createEngine } from '@gridgames/othello/engine';
import { readObf } from '@gridgames/othello/formats';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    skip: { type: 'string', default: '5' },
    first: { type: 'string', default: '5' },
    threads: { type: 'string', default: '2' },
  },
});
if (!positionals[0]) throw new Error('Give an OBF file.');
const problems = [...readObf(readFileSync(positionals[0], 'utf8'))]
  .slice(Number(values.skip))
  .slice(0, Number(values.first));

async function solveAll(threads: number): Promise<number> {
  const engine = createEngine({ workers: 1, threads });
  // Starts the threads, and lets their WebAssembly be optimized.
  await engine.search(problems[0]!.position, { depth: 10 });
  const [start, cpuBefore] = [performance.now(), cpuSeconds()];
  let nodes = 0;
  for (const { position, scores } of problems) {
    const answer = await engine.solve(position);
    assert.equal(answer.score, Math.max(...scores.values()));
    nodes += answer.nodes;
  }
  const seconds = (performance.now() - start) / 1000;
  const work = `${(cpuSeconds() - cpuBefore).toFixed(1)} s of CPU, ${Math.round(nodes / 1e6)} million nodes`;
  console.log(`Threads ${threads}: ${seconds.toFixed(1)} s (${work})`);
  engine.dispose();
  return seconds;
}

const alone = await solveAll(1);
console.log(`${(alone / (await solveAll(Number(values.threads)))).toFixed(2)} times as fast.`);
