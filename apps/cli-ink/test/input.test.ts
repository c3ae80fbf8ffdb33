// An argument, --from, --file and standard input go through one reader.
import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { expect, test } from 'vitest';
import { MAIN, objects, run } from './app';
import { scratch } from './scratch';

const SMALL_GGF = '(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)';
const PSQ = 'Piskvorky 20x20, 11:11, 0\r\n18,8,0\r\n17,7,15\r\nAnn\r\nBob\r\n-1\r\n';

test.each([
  ['othello --size 4', `Games\nb1c1\n${SMALL_GGF}\nb1 b2\n-----OX--XO----- X;A2A1`, 3, 1],
  ['connect-four', 'id,moves\n1,4453\n2,https://connect4.gamesolver.org/?pos=44', 2, 0],
  ['tictactoe', 'b2 a1\n(;GM[4]SZ[3];B[aa])', 2, 0],
])('solve %s answers alike by argument, file and standard input', (game, text, count, status) => {
  const args = ['solve', ...game.split(' ')];
  const path = scratch({ games: text })('games');
  const results = [run([...args, text]), run([...args, '--file', path]), run(args, text)].map((result) => [
    result.stdout,
    result.stderr.replaceAll(`${path}, `, ''),
    result.status,
  ]);
  expect(results).toEqual(Array(3).fill(results[0]));
  expect([results[0][0].trim().split('\n').length, results[0][2]]).toEqual([count, status]);
});

test('--from takes a board, and only one game', () => {
  const from = (text) => run(['othello', '--players', 'Ann,Ben', '--from', text]);
  expect(from('-----OX--XO----X O')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/4 \. \. \. X/),
  });
  expect(from('f5\ne6')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2: This is a second game/),
  });
});

test('a score that is not the true one is pointed out, and one that is not checked is named', () => {
  expect(run('solve connect-four', '4453 -2\n44 5\n')).toMatchObject({
    status: 0,
    stdout: '4453 -2\n44 1\n',
    stderr: 'gridgames: line 2: 5 is taken for a score, but the true one is 1.\n',
  });
  expect(run(['connect-four', '--players', 'A,B', '--from', '44 5']).stderr).toMatch(
    /5 is taken for a score/,
  );
});

test('solve reports a position that is out of time by its line, goes on, and keeps the order', () => {
  const finished = 'e6f4e3f6g5d6e7f5c5';
  expect(run('solve othello --time 1', `f5d6\n${finished}\nf5f6\n`)).toMatchObject({
    status: 1,
    stdout: `${finished} -64\n`,
    stderr: expect.stringMatching(/^gridgames: line 1: Out of time.*\ngridgames: line 3: Out of time.*\n$/),
  });
});

test('many positions keep their order', () => {
  const lines = Array.from({ length: 300 }, (_, index) =>
    index % 7 === 0 ? 'b2' : `a1 b1 a2 b2 c${(index % 3) + 1}`,
  );
  expect(objects(run('solve tictactoe --json', lines.join('\n'))).map(({ position }) => position)).toEqual(
    lines,
  );
});

test("gomoku's files are converted, replayed and analysed without being named", () => {
  const path = scratch({ 'game.psq': PSQ });
  const { stdout: sgf } = run(['convert', path('game.psq'), '--to', 'sgf']);
  expect(sgf).toMatch(/GM\[4\]SZ\[20\].*PB\[Ann\].*;B\[rh\];W\[qg\]\)/s);
  expect(run('convert --to psq', sgf).stdout).toBe(PSQ);
  expect(run(['replay', path('game.psq')]).stdout).toMatch(/^Gomoku: Ann v Bob\n/);
  expect(run(['replay', scratch({ renju: `${PSQ}2,Renju` })('renju')]).stdout).toMatch(/^Renju: /);
  expect(run('convert --to ggf', PSQ).stderr).toMatch(/Gomoku can be written as psq or sgf or transcript/);
  expect(objects(run('review gomoku --depth 1 --json', sgf)).map(({ move }) => move)).toEqual(['r8', 'q7']);
  expect(run(['convert', '-8,-8, -8,-7', '--to', 'transcript', '--rows', '20', '--cols', '20']).stdout).toBe(
    'c3 c4\n',
  );
  expect(run(['convert', 'b2 a1', '--to', 'sgf', '--game', 'tictactoe']).stdout).toContain('SZ[3]');
});

test('a file past the limit is refused by its size', () => {
  const path = scratch({ large: '' })('large');
  truncateSync(path, 600e6);
  for (const args of [
    ['solve', 'othello', '--file', path],
    ['convert', path, '--to', 'pgn'],
  ]) {
    expect(run(args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/large: It is too large: the limit is 500 MB/),
    });
  }
});

test.skipIf(process.platform === 'win32').each(['convert --to pgn', 'solve othello --empties 1', '--help'])(
  '%s fails when its output is cut short',
  (args) => {
    const script = `ulimit -f 1; exec "$0" "$1" ${args} > "$2"`;
    const input = 'e6f4e3f6g5d6e7f5c5\n'.repeat(200);
    expect(
      spawnSync('sh', ['-c', script, process.execPath, MAIN, scratch()('out')], { input, encoding: 'utf8' }),
    ).toMatchObject({
      status: 1,
      stderr: 'gridgames: The output could not be written: file too large.\n',
    });
  },
);

test.skipIf(!hasPublicData)(
  'WTHOR comes by standard input too, and a label in another encoding stops nothing (public data)',
  () => {
    const wthor = readFileSync(publicData('othello/wthor/WTH_1977.wtb'));
    expect(run('convert --to transcript', wthor).stdout.trim().split('\n')).toHaveLength(12);
    expect(run(['convert', publicData('gomoku/files/gbk-labels.sgf'), '--to', 'transcript']).stdout).toBe(
      'h8 i8 g9\n',
    );
  },
);
