import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.each([
  ['connect-four', /^([0RY]( [0RY]){6}\n){6}red wins$/],
  ['tictactoe', /^X wins 131184 games, O wins 77904, and 46080 are drawn\.$/],
  ['othello', /^Tree search [56], greedy [01], drawn [01]\.$/],
  ['tetris', /\n1\d lines; \d by half time\.$/],
])('the %s example runs', (name, expected) => {
  const cwd = new URL('..', import.meta.url);
  expect(
    execFileSync('node', ['--import', 'tsx', `src/${name}.ts`], { cwd, encoding: 'utf8' }).trim(),
  ).toMatch(expected);
});
