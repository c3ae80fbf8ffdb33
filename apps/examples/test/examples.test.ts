import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scripts } from '../package.json';

const scratch = mkdtempSync(join(tmpdir(), 'gridgames-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function run(name, input = '') {
  const file = scripts[name].replace(/^tsx /, '');
  const cwd = new URL('..', import.meta.url);
  return execFileSync('node', ['--import', 'tsx', file], {
    cwd,
    input,
    env: { ...process.env, TMPDIR: scratch },
    encoding: 'utf8',
    timeout: 55_000,
  }).trim();
}

test.each([
  ['connect-four', /^([0RY]( [0RY]){6}\n){6}red wins$/],
  ['tictactoe', /^X wins 131184 games, O wins 77904, and 46080 are drawn\.$/],
  ['othello', /^Tree search [56], greedy [01], drawn [01]\.$/],
  ['tetris', /\n1\d lines; \d by half time\.$/],
  // 13 stones are a win for whoever starts, so half of the games is the most that can be won against perfect play.
  [
    'nim',
    /^9 stones are left, or 12 after.*\n.* (19|20) of 20 .* random play\.\n.* 10 of 20 .* perfect play\.$/,
  ],
  [
    'online',
    /not your turn\.\nRed tries column 9: .*1 to 7.*\n.*has played 4\.\n([0RY ]{13}\n){6}\w+ wins\.$/,
  ],
])('the %s example runs', (name, expected) => {
  expect(run(name)).toMatch(expected);
});

test('the chat example keeps its game from line to line, and writes its picture', () => {
  const output = run('chat', 'new othello easy\n\nd3\nd3\n');
  expect(readFileSync(output.match(/goes to (.*)/)[1], 'latin1')).toMatch(/^.PNG/);
  expect(output).toMatch(/Computer plays \w\d\. Your move, ⚫\.\n\nd3 is .*taken\.$/);
});
