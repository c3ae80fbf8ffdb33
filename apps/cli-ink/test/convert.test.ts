import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readFumen } from '@gridgames/tetris/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { expect, test } from 'vitest';
import { open, run } from './app';
import { scratch } from './scratch';

const PGN = '[Black "Zoë"]\n[Result "34-30"]\n[Site "Paris"]\n\n1. F5 D6\n2. C3\n34-30\n\n';

test('a game goes to GGF and back unchanged', () => {
  const path = scratch({ 'in.pgn': PGN });
  expect(run(['convert', path('in.pgn'), '--to', 'GGF', '--out', path('out.ggf')])).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(run(['convert', path('out.ggf'), '--to', 'pgn']).stdout).toBe(PGN);
});

test('a transcript or a board line may stand in for the file', () => {
  const line = `${'-'.repeat(27)}OX------XXX${'-'.repeat(26)} O`;
  expect(run('convert F5 --to obf').stdout).toBe(`${line};\n`);
  expect(run(['convert', line, '--to', 'pgn']).stdout).toContain('[FEN "8/8/8/3ppp2/3Pp3/8/8/8 w');
});

test('a stored game of Tetris becomes a fumen with its pieces', () => {
  const { stdout } = run([
    'convert',
    fileURLToPath(new URL('fixtures/v1/games/tetris.json', import.meta.url)),
    '--to',
    'fumen',
  ]);
  expect(readFumen(stdout).filter((page) => page.piece)).toHaveLength(12);
});

test('a file is replaced only with --force', () => {
  const path = scratch({ 'in.pgn': PGN, out: 'precious' });
  const args = ['convert', path('in.pgn'), '--to', 'transcript', '--out', path('out')];
  expect(run(args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/exists already; add --force/),
  });
  expect(readFileSync(path('out'), 'utf8')).toBe('precious');
  expect(run([...args, '--force']).status).toBe(0);
  expect(readFileSync(path('out'), 'utf8')).toBe('f5d6c3\n');
});

test('a fault names the file, game and move, and nothing is written', () => {
  const path = scratch({ 'in.pgn': `${PGN}[Black "Ben"]\n1. f5 a1`, out: 'precious' });
  const { status, stderr } = run(['convert', path('in.pgn'), '--to', 'ggf', '--out', path('out'), '--force']);
  expect([status, stderr]).toEqual([1, `gridgames: ${path('in.pgn')}, game 2, move 2: a1 flips nothing.\n`]);
  expect([readdirSync(path()), readFileSync(path('out'), 'utf8')]).toEqual([['in.pgn', 'out'], 'precious']);
});

test("a file's control characters reach no terminal", async () => {
  const app = open(`convert ${scratch({ 'a.pgn': '[Black "A\x1b[2Jnn"]\nf5' })('a.pgn')} --to ggf`);
  await app.shows('PB[Ann]');
});

test('a missing file or folder, and text that would lose its accents, are explained', () => {
  const path = scratch({ 'old.pgn': Buffer.from(PGN, 'latin1'), empty: '\n' });
  expect(run(['convert', path('empty'), '--to', 'ggf']).stderr).toMatch(/empty has no games/);
  expect(run(['convert', path('none.pgn'), '--to', 'ggf']).stderr).toMatch(
    /none\.pgn: no such file or directory/,
  );
  expect(run(['convert', 'f5', '--to', 'ggf', '--out', path('no/out')]).stderr).toMatch(
    /no\/out: no such file or directory/,
  );
  expect(run(['convert', path('old.pgn'), '--to', 'ggf'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not UTF-8/),
  });
});

test.skipIf(!hasPublicData)('WTHOR takes its names from the files beside it (public data)', () => {
  const { stdout } = run(['convert', publicData('othello/wthor/WTH_1977.wtb'), '--to', 'pgn']);
  expect(stdout).toContain('[Black "Inoue Hiroshi"]');
  expect(stdout.match(/theoreticalScore/g)).toHaveLength(12);
});
