import { describe, expect, test } from 'vitest';
import { KEYS, objects, open, run } from './app';
import { scratch } from './scratch';

const pieces = (count) => new RegExp(`Pieces.*\\n ${count} `);
const AT_LEFT_WALL = /│░░/;

test('holds, drops, pauses, ends and restarts', async () => {
  const app = open('tetris --seed 1');
  await app.shows(/Hold[\s\S]*Next[\s\S]*Score[\s\S]*Lines[\s\S]*Level[\s\S]*Pieces[\s\S]*░░/);
  app.type('c ');
  await app.shows(/Hold.*\n.*\n ( {2})?██/);
  app.type('P ');
  await app.shows('Paused');
  expect(app.screen()).toMatch(pieces(1));
  expect(app.screen()).not.toContain('█');
  app.type(`p${' '.repeat(30)}`);
  await app.shows('Game over');
  app.type('r');
  await app.shows(pieces(0));
});

test('runs by the clock, from the menu', async () => {
  const app = open('');
  await app.shows('Tetris');
  app.type('tetris\rultra\r');
  await app.shows(/Ultra[\s\S]*1:5[0-8]/);
  expect(
    app
      .screen()
      .split('\n')
      .findIndex((line) => /│.*██.*│/.test(line)),
  ).toBeGreaterThan(1);
});

test('says what window it needs, and waits paused', async () => {
  const app = open('tetris', { rows: 15 });
  await app.shows('45x22');
  app.resize(80, 24);
  await app.shows('Paused');
});

describe('held keys', () => {
  test('where releases are not reported, a key goes to the wall, and the help says why', async () => {
    const app = open('tetris');
    await app.shows('Score');
    app.type(',');
    await app.shows(AT_LEFT_WALL);
    app.type('?');
    await app.shows('does not report when a key comes up');
    expect(app.output()).not.toContain('[>31u');
  });

  test('where they are, one press slides the piece through a turn until its release', async () => {
    const app = open('tetris --seed 1');
    await expect.poll(app.output, { timeout: 30_000 }).toContain('[?u');
    app.type('\x1b[?0u');
    await expect.poll(app.output).toContain('[>31u');
    app.type(`${KEYS.left}x\x1b[120;1:2u\x1b[120;1:3u`);
    await app.shows(AT_LEFT_WALL);
    // The repeat and release of Space drop nothing more.
    app.type('\x1b[1;1:3D \x1b[32;1:2u\x1b[32;1:3u');
    await app.shows(pieces(1));
    await app.shows(/0:0[2-9]/);
    expect(app.screen()).not.toMatch(AT_LEFT_WALL);
    app.type('\x1b[O');
    await app.shows('Paused');
    app.type('\x1b[99;5u');
    expect(await app.exited).toBe(0);
    expect(app.output().match(/\[[<>]\d*u/g)).toEqual(['[>31u', '[<u']);
  });
});

test('a key and the ghost are set in the app, and stay set', async () => {
  const home = scratch()();
  const menu = open('', { home });
  await menu.shows('Settings');
  menu.type('set\rjjj\rjjjjjj\rz');
  await menu.shows(/ghost +off[\s\S]*hard drop +Z[\s\S]*turn left +none/);
  const app = open('tetris', { home });
  await app.shows('Score');
  app.type(' z');
  await app.shows(pieces(1));
  expect(app.screen()).not.toContain('░');
});

test('a game survives kill -9, goes on paused, and then sets a high score and replays', async () => {
  const home = scratch()();
  const first = open('tetris --seed 1', { home });
  await first.shows('Score');
  first.type('   ');
  await first.shows(/0:0[3-9]/);
  first.kill('SIGKILL');

  const app = open('', { home });
  await app.shows(/> +\d\. Continue +Tetris, marathon/);
  app.type('\r');
  await app.shows('Paused');
  expect(app.screen()).toMatch(pieces(3));
  app.type(`p${' '.repeat(30)}`);
  await app.shows('Game over');
  const score = Number(/Score.*\n (\d+)/.exec(app.screen())[1]);
  expect(objects(run('stats --json', '', home))).toMatchObject([
    { game: 'tetris', mode: 'marathon', rank: 1, score },
  ]);

  app.type('qfin\r\r');
  await app.shows('Playing at 1x');
  app.type(`k${KEYS.end}`);
  await app.shows(new RegExp(`Paused at 2x[\\s\\S]*Score.*\\n ${score} `));
});

describe('the computer', () => {
  test('plays from a fumen while a person watches, and its clears are announced', async () => {
    const home = scratch()();
    const app = open('tetris --watch --speed 10 --seed 1 --from https://fumen.zui.jp/?v115@bhI8KeAgH', {
      home,
    });
    await app.shows(/│(▒▒){9}/);
    await app.shows(/Computer[\s\S]*T-spin (Single|Double|Triple)/);
    app.type('q');
    await app.exited;
    expect(run('', '', home).stdout).not.toContain('Continue');
  });

  test('wins a match with garbage in 80x24, which is left, continued and recorded', async () => {
    const home = scratch()();
    const first = open('tetris --versus --speed 10 --seed 1', { home });
    await first.shows(/Versus[\s\S]*Computer[\s\S]*Received/);
    first.type(' q');
    await first.exited;

    const app = open('', { home });
    await app.shows('Tetris, against Computer (10 pieces/s)');
    app.type('\rp');
    await app.shows(/█.{20}│.{11}│.{20}│.*\n.*└/);
    app.type(' ');
    await app.shows('▒▒');
    app.type(' '.repeat(30));
    await app.shows('You lose');
    expect(objects(run('stats --json', '', home))).toEqual([
      { game: 'tetris', player: 'You', opponent: 'Computer (10 pieces/s)', wins: 0, losses: 1, draws: 0 },
    ]);
  });

  test('suggests a place, and that game sets no high score', async () => {
    const home = scratch()();
    const app = open('tetris --seed 1', { home });
    await app.shows('Score');
    app.type('s');
    await app.shows('<><>');
    app.type(' '.repeat(30));
    await app.shows('Game over');
    expect(run('stats', '', home).stdout).toBe('No records yet: finish a game first.\n');
  });
});
