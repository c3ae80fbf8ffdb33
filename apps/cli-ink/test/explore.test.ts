import { expect, test } from 'vitest';
import { objects, run } from './app';
import { scratch } from './scratch';

const FILES = {
  'a.txt': 'f5d6c3d3c4\nc4e3f5e6f6\ne6f4e3f6g5d6e7f5c5\n',
  'b.pgn': '[Black "Ann"]\n[White "Bo"]\n[Result "20-44"]\n\n1. F5 F6 2. E6 F4\n',
  'broken.txt': 'f5d6\nf5a1\n',
};

test('explore sums the games of several files, in the orientation that was asked about', () => {
  const path = scratch(FILES);
  const files = ['--file', path('a.txt'), path('b.pgn')];
  expect(objects(run(['explore', 'othello', 'c4', ...files, '--json']))).toEqual([
    { move: 'e3', games: 3, blackWins: 1, draws: 0, whiteWins: 0 },
    { move: 'c3', games: 1, blackWins: 0, draws: 0, whiteWins: 1 },
  ]);
  const { stdout } = run(['explore', 'othello', 'f5d6c3d3', ...files]);
  expect(stdout).toMatch(
    /^Perpendicular Opening\. Black moved on from here in 1 of 4 games\.\n.*\nc4 +1 .*Tiger\n$/,
  );
});

test('a broken game is named, and the others still count', () => {
  const { stdout, stderr, status } = run([
    'explore',
    'othello',
    'f5',
    '--file',
    scratch(FILES)('broken.txt'),
  ]);
  expect(stderr).toMatch(/broken\.txt.*line 2.*a1/);
  expect(stdout).toContain('in 1 of 1 games');
  expect(status).toBe(1);
});
