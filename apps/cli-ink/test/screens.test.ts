import { describe, expect, test } from 'vitest';
import { KEYS, open } from './app';

describe('board games', () => {
  test('from the menu to a won game, its review, and back', async () => {
    const app = open('', { env: { CI: 'true' } });
    await app.shows('Tetris');
    app.type('\r\r\r');
    await app.shows('A name cannot be blank.');
    app.type('Ann\rBen\rgreen\r');
    await app.shows('Ann (green), your move');
    app.type(`\r${KEYS.left}\r9\r`);
    await app.shows(/Column 9 is off the board[\s\S]*Ann \(green\), your move/);
    app.type('4\r3\r4\r3\r4\r3\r');
    await app.shows(/Ann wins as green; the line is in column 4\.\n Play again\?/);
    expect(app.screen().match(/\*●\*/g)).toHaveLength(4);
    expect(app.screen()).toMatch(/1 won, 0 lost, 0 drawn[\s\S]*0 won, 1 lost, 0 drawn/);

    app.type(KEYS.home + KEYS.right);
    await app.shows('Move 1 of 7: 4');
    expect(app.screen()).not.toContain('*');
    app.type('\r');
    await app.shows('Ben (blue), your move');
    app.type(KEYS.escape);
    await app.shows('Press Esc again');
    app.type(KEYS.escape);
    await app.shows('What would you like to play?');
    app.type('q');
    expect(await app.exited).toBe(0);
  });

  test('a hint, an undo, and a match that waits between its rounds', async () => {
    const app = open('tictactoe --players Ann,Ben --wins 2 --from a1b2a2');
    await app.shows('Round 1, first to 2');
    app.type('\t');
    await app.shows(/\[\?\][\s\S]*Hint: a3\./);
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

  test('leaving a game in progress takes a second Escape', async () => {
    const app = open('gomoku --players Ann,Ben --from h8');
    await app.shows(/15 [\s\S]*Esc leave/);
    app.type(KEYS.escape);
    await app.shows('Press Esc again');
    app.type(KEYS.escape);
    expect(await app.exited).toBe(0);
  });

  test('a large board scrolls to the cursor, and a resize redraws it', async () => {
    const app = open('tictactoe --rows 26 --cols 26 --players Ann,Ben');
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
    await app.shows(/X {2}X \(X\)/);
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

describe('Tetris', () => {
  test('holds, drops, pauses, ends and restarts', async () => {
    const app = open('tetris --seed 1');
    await app.shows(/Hold[\s\S]*Next[\s\S]*Score[\s\S]*Lines[\s\S]*Level[\s\S]*Pieces[\s\S]*░░/);
    app.type('c ');
    await app.shows(/Hold.*\n.*\n ( {2})?██[\s\S]*Pieces.*\n 1 /);
    app.type('P ');
    await app.shows(/Paused[\s\S]*Pieces.*\n 1 /);
    expect(app.screen()).not.toContain('█');
    app.type(`p${' '.repeat(30)}`);
    await app.shows('Game over');
    app.type('r');
    await app.shows(/Pieces.*\n 0 /);
  });

  test('runs by the clock, from the menu', async () => {
    const app = open('');
    await app.shows('Tetris');
    app.type('5\rultra\r');
    await app.shows(/Ultra[\s\S]*1:58/);
    expect(
      app
        .screen()
        .split('\n')
        .findIndex((line) => /│.*██.*│/.test(line)),
    ).toBeGreaterThan(1);
  });

  test('says what window it needs, and waits paused', async () => {
    const app = open('tetris', { rows: 15 });
    await app.shows('50x22');
    app.resize(80, 24);
    await app.shows('Paused');
  });
});

const CRASH = 'data:text/javascript,process.on("SIGUSR2",()=>{throw new Error("simulated crash")})';

test.each([
  ['Ctrl+C', (app) => app.type('\x03'), 0],
  ['the quit key', (app) => app.type('q'), 0],
  ['SIGTERM', (app) => app.kill('SIGTERM'), 143],
  ['SIGHUP', (app) => app.kill('SIGHUP'), 129],
  ['a crash', (app) => app.kill('SIGUSR2'), 1],
])('%s restores the terminal', async (_, end, status) => {
  const app = open('tetris', { nodeArgs: ['--import', CRASH] });
  await app.shows('Score');
  expect(app.terminal.buffer.active.type).toBe('alternate');
  end(app);
  expect(await app.exited).toBe(status);
  expect(app.terminal.buffer.active.type).toBe('normal');
  expect(app.terminal.modes.wraparoundMode).toBe(true);
  expect(
    app
      .output()
      .match(/\[\?25[hl]/g)
      .at(-1),
  ).toBe('[?25h');
  expect(app.screen().trim()).toMatch(status === 1 ? /simulated crash/ : /^$/);
});
