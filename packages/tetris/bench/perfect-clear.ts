// Usage: pnpm bench:perfect-clear [--solution-finder JAR]. Times are CPU time, each on one thread.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Board } from '@gridgames/tetris';
import { perfectClearChance } from '@gridgames/tetris/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values } = parseArgs({ options: { 'solution-finder': { type: 'string' } } });
/** From an empty board, with a start so awkward that a sixth of the queues fail. */
const PATTERN = '[SZO]!,S,Z,O,L,[^T]p4';
const EMPTY_FUMEN = 'v115@vhAAgH';

const start = cpuSeconds();
const { solved, total } = await perfectClearChance(Board.empty(), PATTERN);
const seconds = cpuSeconds() - start;
console.log(`${PATTERN}: ${solved} of ${total} in ${seconds.toFixed(2)} s`);

if (values['solution-finder']) {
  // It writes its logs where it runs.
  const cwd = mkdtempSync(join(tmpdir(), 'solution-finder-'));
  const script = 'TIMEFORMAT="%U %S"; time java -jar "$0" percent -t "$1" -p "$2" -c 4 -th 1';
  const args = ['-c', script, resolve(values['solution-finder']), EMPTY_FUMEN, PATTERN];
  const { stdout, stderr } = spawnSync('bash', args, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  assert.ok(stdout.includes(`(${solved}/${total})`), stdout + stderr);
  const [user, system] = stderr.split(' ').map(Number);
  const theirs = user! + system!;
  console.log(`  solution-finder: ${theirs.toFixed(1)} s; ratio ${(theirs / seconds).toFixed(0)}`);
}
