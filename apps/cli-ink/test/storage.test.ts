import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectFour } from '@gridgames/connect-four/definition';
import { createRandom } from '@gridgames/core';
import { readSession } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, test } from 'vitest';
import { KEYS, MAIN, objects, open, run } from './app';
import { scratch } from './scratch';

const lines = (text) => `${text.replaceAll(' ', '\n')}\n`;
const STARTER_WINS = 'a1 b1 a2 b2 a3';
const paths = (home) =>
  readdirSync(join(home, 'games'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(home, 'games', name));
const stored = (home) =>
  paths(home).map((path) => readSession([connectFour, ticTacToe], JSON.parse(readFileSync(path, 'utf8'))));

function start(args, home) {
  const child = spawn(process.execPath, [MAIN, ...args.split(' ').filter(Boolean)], {
    env: { GRIDGAMES_HOME: home },
  });
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  child.stdin.on('error', () => {});
  return { child, output: () => output, closed: once(child, 'close') };
}

test('a match goes on from the menu with its score, in a round or between two', () => {
  const home = scratch()();
  run('tictactoe --players Ann,Ben --wins 2', lines(`${STARTER_WINS} a1 b1`), home);
  expect(run('', lines('continue a2 b2 a3'), home).stdout).toMatch(
    /Round 2[\s\S]*Ben wins as O[\s\S]*Ann: 1 won, 1 lost/,
  );
  expect(run('', lines(`continue ${STARTER_WINS}`), home).stdout).toContain('Ann wins the match 2-1');
  expect(run('', '', home).stdout).not.toContain('Continue');
  expect(objects(run('stats --json', '', home))).toMatchObject([
    { game: 'tictactoe', player: 'Ann', opponent: 'Ben', wins: 2, losses: 1, draws: 0 },
    { game: 'tictactoe', player: 'Ben', opponent: 'Ann', wins: 1, losses: 2, draws: 0 },
  ]);
});

test('a match that is killed on its result screen goes on too, and a new line leaves the finished game stored', async () => {
  const home = scratch()();
  const first = open('tictactoe --players Ann,Ben --wins 2', { home });
  await first.shows('your move');
  first.type(lines(STARTER_WINS));
  await first.shows('On to round 2?');
  first.kill('SIGKILL');
  const app = open('', { home });
  await app.shows('Continue');
  app.type('\r');
  await app.shows(/1 won, 0 lost[\s\S]*On to round 2\?/);
  app.type('<c3\r');
  await app.shows('Ann plays c3.');
  const [{ final, history, matchGoesOn }, ...others] = stored(home);
  expect([final.toNotation(), history.goTo(4).variations, matchGoesOn, others]).toEqual([
    STARTER_WINS,
    [6, 8],
    true,
    [],
  ]);
  app.type('^');
  await app.shows(/Ann wins as X[\s\S]*On to round 2\?/);
});

test('a game counts once in the records, however often its end is played again', async () => {
  const home = scratch()();
  const app = open('tictactoe --players Ann,Ben', { home });
  await app.shows('your move');
  app.type(`${lines(STARTER_WINS)}<a3\r<c3\r!!`);
  await app.shows('by resignation');
  expect(objects(run('stats --json', '', home))[0]).toMatchObject({ player: 'Ann', wins: 1, losses: 0 });
});

test('line mode lists unfinished games, and convert exports a stored one', () => {
  const home = scratch()();
  run('reversi --players Ann,Ben', 'f5\n', home);
  expect(run('', lines('unfinished 1 resign'), home).stdout).toContain('Ann wins as black, by resignation.');
  expect(run(['convert', paths(home)[0], '--to', 'ggf']).stdout).toMatch(
    /PB\[Ann\]PW\[Ben\].*RE\[\+64:r\].*B\[F5\]/,
  );
});

test('replay gives recorded results, and goes on past a broken game', () => {
  const path = scratch({ 'a.pgn': '[Black "Ann"]\nf5 a1\n[White "Ben"]\n[Result "0-64"]\nf5' })('a.pgn');
  const { stdout, stderr, status } = run(['replay', path]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/game 1, move 2/)]);
  expect(stdout).toContain('Ben wins by 64, as recorded.');
});

test('kill -9 at any moment keeps every move that was shown', async () => {
  const random = createRandom(1);
  const moves = Array.from({ length: 992 }, (_, ply) => `${Math.floor(ply / 31) + 1}\n`).join('');
  for (let round = 0; round < 6; round++) {
    const home = scratch()();
    const { child, output, closed } = start(
      'connect-four --rows 31 --cols 32 --connect 32 --players Ann,Ben',
      home,
    );
    child.stdin.write(moves);
    await expect.poll(output, { timeout: 30_000, interval: 5 }).toContain('Ann plays');
    setTimeout(() => child.kill('SIGKILL'), random.int(60));
    await closed;
    const [game, ...others] = stored(home);
    expect(game.history.index).toBeGreaterThanOrEqual(output().match(/ plays /g).length);
    expect([others, run('stats', '', home).stderr]).toEqual([[], '']);
  }
});

test('two copies both keep their games, even when they continue the same one', async () => {
  const home = scratch()();
  run('connect-four --players Ann,Ben', '4\n', home);
  const copies = [start('', home), start('', home)];
  for (const { child } of copies) child.stdin.write('continue\n');
  for (const { output } of copies) await expect.poll(output, { timeout: 30_000 }).toContain('your move');
  for (const [index, { child }] of copies.entries()) child.stdin.end(`${index + 1}\n`.repeat(3));
  await Promise.all(copies.map(({ closed }) => closed));
  expect(stored(home).map(({ final }) => final.moves().join(''))).toEqual(
    expect.arrayContaining(['3000', '3111']),
  );
});

test('a damaged file, or one from a newer version, is reported by name and left as it is', async () => {
  const home = scratch()();
  run('othello --players Ann,Ben', 'f5\n', home);
  const text = readFileSync(paths(home)[0], 'utf8');
  const files = {
    'games/cut.json': text.slice(0, 99),
    'games/newer.json': text.replace('"version":2', '"version":3'),
    'games/illegal.json': text.replace('"move":37', '"move":0'),
    'settings.json': '{"game":"gridgames-settings","version":2}',
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(home, name), contents);

  expect(run('stats', '', home).stderr).toMatch(
    /newer\.json.*newer release[\s\S]*illegal\.json.*a1 flips nothing[\s\S]*cut\.json.*not whole JSON/,
  );
  const app = open('', { home });
  await app.shows(/Continue +Othello[\s\S]*Cannot read settings\.json[\s\S]*Cannot read newer\.json/);
  app.type('set\r\r');
  await app.shows(/Background +light[\s\S]*Cannot save settings\.json/);
  for (const [name, contents] of Object.entries(files))
    expect(readFileSync(join(home, name), 'utf8')).toBe(contents);
});

test('where nothing can be written, the game goes on and says so', async () => {
  const home = scratch({ file: '' })('file');
  const { stdout, stderr, status } = run('tictactoe --players Ann,Ben', lines(STARTER_WINS), home);
  expect([status, stderr.match(/Cannot save this game/g).length]).toEqual([0, 1]);
  expect(stdout).toContain('Ann wins');

  const app = open('tictactoe --players Ann,Ben', { home });
  await app.shows('your move');
  app.type('\r');
  await app.shows(/Cannot save this game[\s\S]*Ben \(O\), your move/);
  app.type(KEYS.escape);
  await app.shows('This game is not saved.');
});

test('a disk that fills in mid-write leaves the last whole save', () => {
  const home = scratch()();
  const moves = Array.from({ length: 400 }, (_, ply) => `${Math.floor(ply / 31) + 1}\n`).join('');
  const command = [
    process.execPath,
    MAIN,
    ...'connect-four --rows 31 --cols 32 --connect 32 --players Ann,Ben'.split(' '),
  ];
  const { stdout, stderr } = spawnSync('bash', ['-c', 'ulimit -f 1; exec "$@"', '-', ...command], {
    input: moves,
    env: { ...process.env, GRIDGAMES_HOME: home },
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  expect(stderr).toMatch(/Cannot save this game \(file too large\)/);
  expect(stdout.match(/ plays /g)).toHaveLength(400);
  expect(stored(home)[0].history.index).toBeGreaterThan(20);
  expect(readdirSync(join(home, 'games'))).toHaveLength(1);
});

test("control characters in a file's names never reach the terminal", () => {
  const home = scratch()();
  run('tictactoe --players Ann,Ben', lines(STARTER_WINS), home);
  const [path] = paths(home);
  writeFileSync(path, readFileSync(path, 'utf8').replace('Ann', 'A\\u001b[2Jn\\u0000n'));
  const pgn = scratch({ 'a.pgn': '[Black "A\x1b[2Jn\x00n"]\nf5' })('a.pgn');
  for (const args of [['stats'], ['replay', path], ['replay', pgn]])
    expect(run(args, '', home).stdout).toMatch(/^[\n\P{Cc}]*Ann[\n\P{Cc}]*$/u);
});

test('names in any script line up in the statistics', () => {
  const home = scratch()();
  run('tictactoe --players 李雷,Ben', lines(STARTER_WINS), home);
  expect(run('stats', '', home).stdout).toContain(
    'Opponent  Wins  Losses  Draws\nTic-tac-toe  Ben     李雷      0     1       0\n',
  );
});

test('replay lists the games of a file, then seeks and plays one', async () => {
  const path = scratch({ 'a.pgn': '[Black "Ann"]\nf5 d6\n[Black "Ben"]\ne6f4e3f6g5d6e7f5c5' })('a.pgn');
  const app = open(`replay ${path}`);
  await app.shows('2. Ben v Player 2');
  app.type('j\rll');
  await app.shows('Move 2 of 9. Paused');
  app.type('kkk ');
  await app.shows('Ben wins as black 13-0.');
});

test('the first stored formats open', async () => {
  const home = scratch()();
  cpSync(new URL('fixtures/v1', import.meta.url), home, { recursive: true });
  const stats = run('stats --json', '', home);
  expect(stats.stderr).toBe('');
  expect(objects(stats)).toMatchObject([
    { game: 'othello', player: 'Zoë', opponent: 'Computer (easy)', wins: 0, losses: 1 },
    { game: 'tetris', mode: 'marathon', score: expect.any(Number), lines: 0 },
  ]);
  expect(run('', lines('continue redo'), home).stdout).toMatch(
    /Round 2, first to 3[\s\S]*Move 3 of 3[\s\S]*0 0 G B B 0 0\nAnn \(green\), your move/,
  );
  const app = open('', { home });
  await app.shows('Settings');
  app.type('set\r');
  await app.shows(/Background +light[\s\S]*DAS +157 ms[\s\S]*hold +A/);
});

test('looking back writes nothing, and resigning after an undo does not bring the moves back', async () => {
  const home = scratch()();
  const app = open('tictactoe --players Ann,Ben', { home });
  await app.shows('your move');
  app.type(lines('a1 b2 c3 a3'));
  await app.shows('Ben plays a3.');
  const { ino, mtimeMs } = statSync(paths(home)[0]);
  app.type('[[[]');
  await app.shows('Move 2 of 4.');
  expect(statSync(paths(home)[0])).toMatchObject({ ino, mtimeMs });
  app.type(']]<<!!');
  await app.shows('Ben wins as O, by resignation.');
  expect(app.screen()).toMatch(/2\.\[b2\].*\n.*│ 3\. c3/);
  expect(run(['replay', paths(home)[0]]).stdout).toContain('Move 2 of 2');
  app.type('}');
  await app.shows(/In a variation[\s\S]*3\.\[c3\] 4\. a3/);
});

test('"Continue" finds the game played last, behind any number of newer files', async () => {
  const home = scratch()();
  run('connect-four --players Old,Ben', '4\n', home);
  run('connect-four --players Last,Ben', '4\n', home);
  const [older, last] = paths(home);
  // As after a copy of the folder, the files' own times say nothing.
  utimesSync(last, 1, 1);
  const finished = readFileSync(new URL('fixtures/v1/games/othello.json', import.meta.url));
  for (let index = 0; index < 100; index++) writeFileSync(join(home, 'games', `9${index}.json`), finished);
  await open('', { home }).shows(/Continue +Connect Four, Last v Ben/);
  // The second time with the index of the files, which must not outlive a change to one.
  expect(run('', lines('continue resign'), home).stdout).toContain('Last wins');
  expect(run('', lines('continue 1'), home).stdout).toContain('Ben plays 1.');
  expect(readFileSync(older, 'utf8')).toContain('"index":2');
});

test('the drafts of killed runs are cleared away, and nothing else', () => {
  const home = scratch()();
  run('tictactoe --players Ann,Ben', 'a1\n', home);
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  const stale = [
    `games/a.json.${ended}.tmp`,
    `settings.json.${ended}.tmp`,
    `games/old.json.${process.pid}.tmp`,
  ];
  const kept = [`games/b.json.${process.pid}.tmp`, 'games/notes.tmp', `mine.json.${ended}.tmp`];
  for (const name of [...stale, ...kept]) writeFileSync(join(home, name), '{');
  utimesSync(join(home, stale[2]), 1, 1);
  run('', '', home);
  const left = readdirSync(home, { recursive: true }).filter((name) => name.endsWith('.tmp'));
  expect(left.sort()).toEqual(kept);
});

test('a misspelt setting is named and kept, and a key that is rebound says where it came from', async () => {
  const given = {
    game: 'gridgames-settings',
    version: 1,
    DAS: 90,
    arr: 0,
    keys: { Hold: ['a'], pause: ['Z'] },
  };
  const home = scratch({ 'settings.json': JSON.stringify(given) })();
  const app = open('', { home });
  await app.shows(
    /"DAS" is no setting, and is ignored; did you mean "das"\?\n.*"Hold" is no control.*\n.*Z is the key of/,
  );
  app.type(`set\r${KEYS.end}k\rc`);
  await app.shows('C was taken from "hold", which now has no key.');
  expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'))).toMatchObject({
    DAS: 90,
    arr: 0,
    keys: { Hold: ['a'] },
  });
});
