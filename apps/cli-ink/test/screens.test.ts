import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KEYS, open } from './app';
import { scratch } from './scratch';

describe('board games', () => {
  test('from the menu to a won game, its review, and back', async () => {
    const app = open('', { env: { CI: 'true' } });
    await app.shows('Tetris');
    app.type('\r');
    await app.shows('Connect Four: new game');
    app.type(`p${KEYS.down}Ann${KEYS.down}Ben${KEYS.down}green${KEYS.down}${KEYS.down}0\r`);
    await app.shows('Rows: give a whole number from 1 to 32.');
    app.type(`\b6\r`);
    await app.shows('Ann (green), your move');
    app.type(`\r${KEYS.left}\r9\r`);
    await app.shows(/Column 9 is off the board[\s\S]*Ann \(green\), your move/);
    app.type('4\r3\r4\r3\r4\r3\r');
    await app.shows(/Ann wins as green; the line is in column 4\.\n Play again\?/);
    expect(app.screen()).toMatch(/1 won, 0 lost, 0 drawn[\s\S]*0 won, 1 lost, 0 drawn/);

    app.type(`${KEYS.home}]`);
    await app.shows(/\[4\][\s\S]*Move 1 of 7\./);
    app.type(`${KEYS.end}\r`);
    await app.shows('Ben (blue), your move');
    app.type(KEYS.escape);
    await app.shows('What would you like to play?');
    app.type('1\r');
    await app.shows(/Person[\s\S]*Ann[\s\S]*Ben[\s\S]*Green/);
    app.type('\x03');
    expect(await app.exited).toBe(0);
  });

  test('a hint, an undo, and a match that waits between its rounds', async () => {
    const app = open('tictactoe --players Ann,Ben --wins 2 --from a1b2a2');
    await app.shows('Round 1, first to 2');
    app.type('\t');
    await app.shows(/✓[\s\S]*Hint: a3\./);
    app.type('\r<');
    await app.shows('Ben takes back a3.');
    app.type('C1\rA3\r');
    await app.shows(/Ann wins[\s\S]*On to round 2\?/);
    app.type('\rc1\ra1\rc2\ra2\rb2\ra3\r');
    await app.shows('Ann wins the match 2-0. Play again?');
  });

  test('the screen stays alive in the pause, a key skips it, and undo cancels it', async () => {
    const app = open('othello --players Ann --bot random --bot-delay 999999');
    await app.shows(/black, 2 discs[\s\S]*Legal moves: d3 c4 f5 e6/);
    app.type('F5\r');
    await app.shows('is thinking -');
    await app.shows('is thinking /');
    app.type('<');
    await app.shows(/Ann takes back f5\.[\s\S]*your move/);
    app.type('d3\r');
    await app.shows('is thinking');
    app.type(' ');
    await app.shows(/Ann plays d3\. Computer plays ..\./);
  });

  test('a click plays, undo and redo step past the reply, and play goes on from an earlier move', async () => {
    const app = open('connect-four --players Ann --bot easy --bot-delay 0 --seed 1');
    await app.shows('your move');
    expect(app.terminal.modes.mouseTrackingMode).toBe('vt200');
    const x = /^ +1 .* 7/m.exec(app.screen())[0].length - 1;
    app.type(`\x1b[<0;${x + 1};8M\x1b[<0;${x + 1};8m`);
    await app.shows(/1\. 7 +2\.\[\d\]/);
    app.type('<>');
    await app.shows('Move 2 of 2.');
    app.type('[');
    await app.shows('Enter plays on from here');
    app.type('[1\r');
    await app.shows(/1\. 1\b[\s\S]*2\.\[\d\]/);
  });

  test('analysis stays on, and follows the position', async () => {
    const app = open('connect-four --players Ann,Ben');
    await app.shows('your move');
    app.type('=');
    await app.shows(/L20 +L21 +draws +W21 +draws +L21 +L20[\s\S]*4 +\+1 wins in 21/);
    app.type('1\r');
    await app.shows(/\+2 wins in 20/);
  });

  test('resigning takes two presses, and the review opens on the blunder, which can be tried again', async () => {
    const app = open('tictactoe --players Ann,Ben --from b2b1a1');
    await app.shows('your move');
    app.type('!');
    await app.shows('Press ! again');
    app.type('!');
    await app.shows('Ann wins as X, by resignation.');
    app.type('#');
    await app.shows(/✓[\s\S]*2\. b1\?\? Blunder, and the decisive mistake[\s\S]*draws\.\s+Then: 3\./);
    app.type(' ');
    await app.shows(/Then: \[3\. /);
    app.type('\r');
    await app.shows('O played b1. Find a better move.');
    app.type('a2\r');
    await app.shows('a2 is a mistake.');
    app.type('\rc3\r');
    await app.shows('Right!');
    app.type(KEYS.escape);
    await app.shows('the decisive mistake');
    app.type(KEYS.escape);
    await app.shows('Ann wins as X, by resignation.');
  });

  test('an analysis board takes a paste, notes and variations, and is exported, kept and deleted', async () => {
    const home = scratch()();
    const app = open('', { home });
    await app.shows('Analysis board');
    app.type('ana\rtic\r');
    await app.shows('Tic-tac-toe: analysis board');
    app.type('\x1b[200~[Black "Ann"]\r[White "Ben"]\r\r1. f5 d6\r\x1b[201~');
    await app.shows(/Othello: analysis board[\s\S]*Ann[\s\S]*2\.\[d6\]/);
    app.type(`=[f6\r!"Why not?\r`);
    await app.shows(/│ 2\.\[f6!!\][\s\S]*Why not\?/);
    app.type(`%${'\b'.repeat(20)}${home}/notes.sgf\r`);
    await app.shows('Wrote');
    expect(readFileSync(`${home}/notes.sgf`, 'utf8')).toMatch(/\(;W\[d\w\]\)\s*\(;W\[f\w\].*Why not\?/s);
    app.type(KEYS.escape);
    await app.shows('What would you like to play?');
    expect(app.screen()).not.toContain('Continue');
    app.type(`ana\r${KEYS.end}-`);
    await app.shows(/Othello +Analysis board: 2 moves[\s\S]*Press y to delete/);
    app.type('y');
    await expect.poll(() => readdirSync(`${home}/games`)).toEqual([]);
  });

  test("the menu can set up what Tetris's flags can", async () => {
    const app = open('');
    await app.shows('Tetris');
    app.type(`tet\rcustom\r${KEYS.down.repeat(3)}0\r`);
    await app.shows(/Starting level[\s\S]*level must be/);
    app.type('\b12\r');
    await app.shows(/Level .*\n +12 /);
  });

  test('a puzzle shows its answer, and goes on to the next', async () => {
    const app = open('puzzle tictactoe --difficulty easy');
    await app.shows('Find the one move that wins.');
    app.type('\t');
    await app.shows(/✓[\s\S]*is the only move that wins/);
    app.type('\r');
    await app.shows('Easy puzzle (0 of 1 solved)');
  });

  test('clocks are on show, and a player who runs out of time loses', async () => {
    const app = open('tictactoe --players Ann,Ben --clock 0.01');
    await app.shows(/0:00\.0[\s\S]*0:00\.6[\s\S]*Ben wins as O, on time\./);
    const slow = open('othello --players Ann,Ben --clock 60+3600');
    await slow.shows('your move');
    slow.type('f5\r');
    await slow.shows(/ (1:5\d|2:00):\d\d[\s\S]*\[59:\d\d\]/);
  });

  test("when an engine's worker dies, the screen says so and the game goes on", async () => {
    const dying = `data:text/javascript,import threads from "node:worker_threads";
      import { syncBuiltinESMExports } from "node:module";
      const { Worker } = threads;
      threads.Worker = class extends Worker { constructor() { super("process.exit(3)", { eval: true }); } };
      process.on("SIGUSR2", () => { threads.Worker = Worker; syncBuiltinESMExports(); });
      syncBuiltinESMExports();`;
    const app = open('gomoku --players Ann,Ben --from a1c9h8g6', {
      nodeArgs: ['--import', dying],
    });
    await app.shows('your move');
    app.type('\t');
    await app.shows(/could not give a hint[\s\S]*your move[\s\S]*\* try again/);
    app.type('=');
    await app.shows('The analysis stopped');
    app.type('=<');
    await app.shows('Ben takes back g6.');
    app.kill('SIGUSR2');
    app.type('\t');
    await expect.poll(() => app.type('*') ?? app.screen(), { timeout: 30_000 }).toContain('Hint: ');
  });

  test.each(['connect-four', 'tictactoe', 'gomoku', 'othello'])(
    '%s fits 80x24, with help on ?',
    async (game) => {
      const app = open(`${game} --players 李雷,Ben`);
      await app.shows(/李雷[\s\S]*Esc leave {2}\? help/);
      expect(app.screen()).not.toMatch(/[←→↑↓…]/);
      app.type('?');
      await app.shows(/Keys[\s\S]*Resign/);
    },
  );

  test('a disc falls, unless animation is off', async () => {
    const framesDrawn = async (flag) => {
      const app = open(`connect-four --players Ann,Ben ${flag}`, { env: { NO_COLOR: '1' } });
      await app.shows('your move');
      app.type('\r');
      await app.shows(/\(R\)/);
      return app.output().match(/│.R.│/g).length;
    };
    expect(await framesDrawn('')).toBeGreaterThan(3);
    expect(await framesDrawn('--no-animation')).toBe(1);
  });

  test.each(['othello --players Ann,Ben', 'tictactoe --players Ann,Ben --from b2', 'tetris'])(
    '--ascii %s draws nothing else',
    async (args) => {
      const app = open(`--ascii ${args}`);
      await app.shows('? help');
      expect(app.output()).toMatch(/^\p{ASCII}+$/u);
    },
  );

  test('a large board scrolls to the cursor, and a resize redraws it', async () => {
    const app = open('tictactoe --rows 26 --cols 26 --players Ann,Ben', { env: { NO_COLOR: '1' } });
    await app.shows('your move');
    app.type('z26\r');
    await app.shows(/←.*z *\n[\s\S]*26 .*\[X\]/);
    app.resize(120, 40);
    await app.shows(/ a {2}b .* z *\n +1 [\s\S]*26 .*\[X\]/);
    app.resize(40, 12);
    await app.shows(/^ Tic-tac-toe[\s\S]*\[X\][\s\S]*your move/);
  });

  test('without colour, letters tell the discs apart', async () => {
    const app = open('othello --players Ann,Ben --from f5', { env: { NO_COLOR: '1' } });
    await app.shows(/│ X │\(X\)│/);
    expect(app.output()).not.toMatch(/\[[\d;]*[1-9]m/);
  });

  test('--plain writes no escape code to a terminal', async () => {
    const app = open('connect-four --plain --players Ann --bot random --bot-delay 999999');
    await app.shows('your move');
    app.type('4\r');
    await app.shows('Ann plays 4.');
    app.type('\r');
    await app.shows('Computer plays');
    app.type('\x04');
    expect(await app.exited).toBe(0);
    expect(app.output()).not.toContain('\x1b');
  });
});

const CRASH = 'data:text/javascript,process.on("SIGUSR2",()=>{throw new Error("simulated crash")})';

test.each([
  ['Ctrl+C', (app) => app.type('\x03'), 0],
  ['the quit key', (app) => app.type(KEYS.escape), 0],
  ['SIGTERM', (app) => app.kill('SIGTERM'), 143],
  ['SIGHUP', (app) => app.kill('SIGHUP'), 129],
  ['a crash', (app) => app.kill('SIGUSR2'), 1],
])('%s restores the terminal', async (_, end, status) => {
  const app = open('othello --players Ann,Ben', { nodeArgs: ['--import', CRASH] });
  await app.shows('your move');
  expect(app.terminal.buffer.active.type).toBe('alternate');
  end(app);
  expect(await app.exited).toBe(status);
  expect(app.terminal.buffer.active.type).toBe('normal');
  expect(app.terminal.modes).toMatchObject({ wraparoundMode: true, mouseTrackingMode: 'none' });
  expect(
    app
      .output()
      .match(/\[\?25[hl]/g)
      .at(-1),
  ).toBe('[?25h');
  expect(app.screen().trim()).toMatch(status === 1 ? /simulated crash/ : /^$/);
});
