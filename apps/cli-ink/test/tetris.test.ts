import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFumen } from '@gridgames/tetris/formats';
import { describe, expect, test } from 'vitest';
import { KEYS, objects, open, run } from './app';
import { scratch } from './scratch';

const pieces = (count) => new RegExp(`Pieces.*\\n +${count} `);
const AT_LEFT_WALL = /│░░/;

test('holds, drops, pauses, ends and restarts', async () => {
  const app = open('tetris --seed 1');
  await app.shows(/Hold[\s\S]*Next[\s\S]*Score[\s\S]*Lines[\s\S]*Level[\s\S]*Pieces[\s\S]*░░/);
  app.type('\rc ');
  await app.shows(/Hold.*\n.*\n {2,15}██/);
  app.type('P ');
  await app.shows('Paused');
  expect(app.screen()).toMatch(pieces(1));
  expect(app.screen()).not.toContain('█');
  app.type(`p${' '.repeat(30)}`);
  await app.shows(/Game over[\s\S]*points[\s\S]*Time 0:[\s\S]*pieces\/s[\s\S]*Rank 1 of 1[\s\S]*New best/);
  app.type('r');
  await app.shows(pieces(0));
  app.type(`\r${' '.repeat(30)}`);
  await app.shows(/Rank \d of 2/);
});

test('counts down before it starts, and asks before it starts again', async () => {
  const app = open('tetris');
  await app.shows('Score');
  expect(app.output()).toContain('Get ready');
  await expect.poll(app.screen, { timeout: 30_000 }).not.toContain('Get ready');
  app.type(' r');
  await app.shows('Start again?');
  app.type('n ');
  await app.shows(pieces(2));
  app.type('ry ');
  await app.shows(pieces(0));
});

test('is centred, and doubles in a large window', async () => {
  const app = open('tetris --versus', { cols: 160, rows: 50 });
  await app.shows(/\n {33}└─{40}┘ {19}└─{40}┘/);
  app.resize(160, 30);
  await app.shows(/^\n{3} {42}Versus[\s\S]*└─{20}┘/);
});

test('the rules are chosen in the menu and remembered, and their high scores are kept apart', async () => {
  const home = scratch()();
  const app = open('', { home });
  await app.shows('Tetris');
  app.type(`tet\r\rsrs\r\ra${' '.repeat(30)}`);
  await app.shows(/Game over[\s\S]*half turn/);
  app.type('qtet\r\r');
  await app.shows(/> +2\. SRS\+/);
  app.type(`sta\r\r${' '.repeat(30)}`);
  await app.shows('Rank 1 of 1');
  expect(objects(run('stats --json', '', home))).toMatchObject([
    { rules: 'standard', rank: 1 },
    { rules: 'srs+', rank: 1 },
  ]);
});

test('cheese starts under rows of garbage', async () => {
  await open('tetris --mode cheese').shows(/Cheese[\s\S]*0\/18[\s\S]*▒▒/);
});

test('practice names a finesse fault, undoes it, shows a perfect clear, and sets no high score', async () => {
  const home = scratch()();
  const app = open('tetris --practice --seed 5', { home });
  await app.shows('Practice');
  app.type(`${KEYS.left}${KEYS.right} `);
  await app.shows(/Faults.*\n +1 [\s\S]*2 presses for 0/);
  app.type('uf');
  await app.shows(/Faults.*\n +0 [\s\S]*<>[\s\S]*Perfect clear in 10/);
  app.type(`f${' '.repeat(30)}`);
  await app.shows('U to undo');
  expect(run('stats', '', home).stdout).toBe('No records yet: finish a game first.\n');
});

test('settings from before the half turn keep the keys that they use', async () => {
  const home = scratch()();
  writeFileSync(
    join(home, 'settings.json'),
    '{"game":"gridgames-settings","version":1,"keys":{"left":["a"]}}',
  );
  await open('tetris --rules srs+', { home }).shows(/A +left[\s\S]* {6}half turn[\s\S]*\? help/);
});

describe('perfect-clear', () => {
  const OPENER = 'v115@9gD8DeF8CeG8BeH8CeC8JeAgH';

  test('prints the chance, and the solutions as a fumen', () => {
    expect(run(`perfect-clear ${OPENER} *p4`).stdout).toBe('514 of 840 queues clear the board (61.19%).\n');
    expect(readFumen(run(`perfect-clear ${OPENER} *p4 --solutions`).stdout)).toHaveLength(18);
    expect(objects(run(`perfect-clear ${OPENER} OOO --solutions --no-hold --json`))).toEqual([
      { solved: 0, total: 1, solutions: 0, fumen: null },
    ]);
  });

  test.each([
    ['v115@vhAAgH *!,*!', /4,233,600 queues/],
    [`${OPENER} *p4 --height 5`, /22 empty cells/],
    [`${OPENER} TXO`, /"X"/],
  ])('refuses %s', (args, message) => {
    expect(run(`perfect-clear ${args}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});

test('runs by the clock, from the menu', async () => {
  const app = open('');
  await app.shows('Tetris');
  app.type('tetris\rultra\r\r');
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
    app.type('\r,');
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
    app.type(`\r${KEYS.left}x\x1b[120;1:2u\x1b[120;1:3u`);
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

test('a key, the ghost and soft drop are set in the app, and stay set', async () => {
  const home = scratch()();
  const menu = open('', { home });
  await menu.shows('Settings');
  menu.type('set\rjjj\rjjjllljjjj\rz');
  await menu.shows(/ghost +off[\s\S]*soft drop +instant[\s\S]*hard drop +Z[\s\S]*turn left +none/);
  const app = open('tetris', { home });
  await app.shows('Score');
  app.type('\r z');
  await app.shows(pieces(1));
  expect(app.screen()).not.toContain('░');
  app.type(KEYS.down);
  await expect.poll(() => Number(/Score.*\n +(\d+)/.exec(app.screen())[1])).toBeGreaterThan(50);
});

test('a game survives kill -9, goes on paused, and then sets a high score and replays', async () => {
  const home = scratch()();
  const first = open('tetris --seed 1', { home });
  await first.shows('Score');
  first.type('\r   ');
  await first.shows(/0:0[3-9]/);
  first.kill('SIGKILL');

  const app = open('', { home });
  await app.shows(/> +0\. Continue +Tetris, marathon/);
  app.type('\r');
  await app.shows('Paused');
  expect(app.screen()).toMatch(pieces(3));
  app.type(`p${' '.repeat(30)}`);
  await app.shows('Game over');
  const score = Number(/Score.*\n +(\d+)/.exec(app.screen())[1]);
  expect(objects(run('stats --json', '', home))).toMatchObject([
    { game: 'tetris', mode: 'marathon', rank: 1, score },
  ]);

  app.type('qfin\r\r');
  await app.shows('Playing at 1x');
  app.type(`k${KEYS.end}`);
  await app.shows(new RegExp(`Paused at 2x[\\s\\S]*Score.*\\n +${score} `));
  app.type(`${KEYS.home}\rp`);
  await app.shows(/Practice[\s\S]*undo/);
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
    first.type('\r q');
    await first.exited;

    const app = open('', { home });
    await app.shows('Tetris, against Computer (10 pieces/s)');
    app.type('\rp');
    await app.shows(/█.{20}│.{11}│.{20}│.*\n.*└/);
    app.type(' ');
    await app.shows('▒▒');
    app.type(' '.repeat(30));
    await app.shows('You lose');
    expect(objects(run('stats --json', '', home))).toMatchObject([
      { game: 'tetris', player: 'You', opponent: 'Computer (10 pieces/s)', wins: 0, losses: 1, draws: 0 },
    ]);
  });

  test('suggests a place, and that game sets no high score', async () => {
    const home = scratch()();
    const app = open('tetris --seed 1', { home });
    await app.shows('Score');
    app.type('\rs');
    await app.shows('<><>');
    app.type(' '.repeat(30));
    await app.shows('Game over');
    expect(run('stats', '', home).stdout).toBe('No records yet: finish a game first.\n');
  });
});
