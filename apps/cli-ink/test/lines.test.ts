import { createRandom } from '@gridgames/core';
import { describe, expect, test } from 'vitest';
import { run } from './app';
import { scratch } from './scratch';

const lines = (text) => `${text.replaceAll(' ', '\n')}\n`;
const STARTER_WINS = 'a1 b1 a2 b2 a3';
const DRAWN = 'a1 b1 c1 b2 a2 c2 b3 a3 c3';
const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

describe('a game', () => {
  test('ends with its winner, line and running score, and asks about another', () => {
    const { stdout, status } = run('tictactoe --players Ann,Ben', lines(`${STARTER_WINS} y ${DRAWN} No a1`));
    expect(stdout).toContain(
      'Ann wins as X; the line is a1 a2 a3.\nAnn: 1 won, 0 lost, 0 drawn\nBen: 0 won, 1 lost, 0 drawn\nPlay again?',
    );
    expect(stdout).toMatch(/Draw\.\nAnn: 1 won, 0 lost, 1 drawn\n.*\nPlay again\?.*\n$/);
    expect(status).toBe(0);
  });

  test.each([
    ['connect-four --from 111111', '1', 'Column 1 is full.'],
    ['connect-four', '8', 'Column 8 is off the board; choose 1 to 7.'],
    ['tictactoe --from b2a1', 'B2', 'b2 is taken.'],
    ['othello', 'a1', 'a1 flips nothing.'],
    ['othello', 'pass', 'Black has a move, and so cannot pass.'],
    ['gomoku', 'what?', '"what?" is not a square; choose a1 to o15.'],
  ])('%s explains %j and keeps the turn', (args, typed, why) => {
    expect(run(`${args} --players Ann,Ben`, `${typed}\n`).stdout).toMatch(
      new RegExp(`${why.replace('?', '\\?')}\n(Legal.*\n)?Ann .*your move:\n$`),
    );
  });

  test('reads any letter case, spaces, line ends and blank lines alike', () => {
    const played = (input) => run('othello --players Ann,Ben', input).stdout.match(/^\w+ plays.*/gm);
    expect(played('\uFEFF F5 \r\n\r\n\td6\rC 3')).toEqual([
      'Ann plays f5.',
      'Ben plays d6.',
      'Ann plays c3.',
    ]);
  });

  test('survives random bytes, and never writes a control character', () => {
    const random = createRandom(1);
    const noise = Buffer.from(Array.from({ length: 20_000 }, () => (random.int(8) ? random.int(256) : 10)));
    for (const args of [['connect-four'], ['othello', '--players', 'A\x1b[31m\x07nn,B\x9ben']]) {
      const { stdout, stderr, status } = run(args, Buffer.concat([Buffer.from('\n'), noise]));
      expect([status, stderr]).toEqual([0, '']);
      expect(stdout.replaceAll('\n', '')).toMatch(/^\P{Cc}+your move\P{Cc}+$/u);
    }
  });

  test('of Othello shows the legal squares and discs, and passes for a stuck player', () => {
    const { stdout } = run(`othello --players Ann,Ben --from ${BLACK_STUCK.slice(0, -2)}`, lines('f8'));
    expect(stdout).toMatch(
      /Ben plays f8\.[\s\S]*Ann has no move, and passes\.[\s\S]*Discs: black \(X\) \d+, white \(O\) \d+\nLegal moves: c3 g3 b4\nBen \(white\)/,
    );
    expect(run('othello --players Ann,Ben --from e6f4e3f6g5d6e7f5', 'c5').stdout).toContain(
      'Ann wins as black 13-0.',
    );
  });

  test('can be stepped through when it is over', () => {
    const { stdout } = run('connect-four --players Ann,Ben --from 121212', '1\nreplay\n\nstop\n');
    expect(stdout).toMatch(
      /Move 1 of 7: Ann \(red\), 1\n[\s\S]*Move 2 of 7: Ben \(yellow\), 2\n[\s\S]*\nR Y 0 0 0 0 0\n.*\nPlay again/,
    );
  });

  test('with clocks tells the time left before each move', () => {
    expect(run('tictactoe --players Ann --bot 12 --clock 600+3600', 'b2\n').stdout).toMatch(
      /Computer plays[\s\S]*Time left: Ann 1[01]:\d\d:\d\d, Computer 1[01]:\d\d:\d\d\nAnn \(X\), your move:\n$/,
    );
  });

  test('of gomoku can open with Swap2', () => {
    const { stdout } = run('gomoku --players Ann,Ben --swap2', lines('h8 h9 j10 a1 two a1 b2 White c3'));
    expect(stdout).toMatch(
      /Ann, place a white stone[\s\S]*Type black or white or two more\.[\s\S]*Ann takes white\.[\s\S]*Ben \(black\), your move:\n$/,
    );
  });

  test('gives a hint', () => {
    expect(run('tictactoe --players Ann,Ben --from a1b2a2', 'hint').stdout).toContain('Hint: a3.');
  });
});

describe('a match', () => {
  test('alternates the starter, keeps the marks, and counts a draw for nobody', () => {
    const { stdout } = run(
      'tictactoe --players Ann,Ben --wins 2',
      lines([STARTER_WINS, STARTER_WINS, DRAWN, STARTER_WINS].join(' ')),
    );
    expect(stdout.match(/^(\w+ (starts|wins as \w|wins the match 2-1)|Draw|Play again)/gm)).toEqual([
      'Ann starts',
      'Ann wins as X',
      'Ben starts',
      'Ben wins as O',
      'Ann starts',
      'Draw',
      'Ben starts',
      'Ben wins as O',
      'Ben wins the match 2-1',
      'Play again',
    ]);
  });

  test('keeps equal names apart', () => {
    expect(run('tictactoe --players Sam,Sam --wins 1', lines(STARTER_WINS)).stdout).toContain(
      'Sam (1): 1 won, 0 lost, 0 drawn\nSam (2): 0 won, 1 lost, 0 drawn\nSam wins the match 1-0, as Sam (1).',
    );
  });

  test('of Othello gives black to whoever starts', () => {
    const { stdout } = run(
      'othello --players Ann,Ben --wins 2',
      'e6f4e3f6g5d6e7f5c5'.repeat(2).replace(/../g, '$&\n'),
    );
    expect(stdout.match(/\w+ wins as \w+/g)).toEqual(['Ann wins as black', 'Ben wins as black']);
  });
});

describe('the set-up', () => {
  test('is one form, which refuses what will not do, and is remembered', () => {
    const home = scratch()();
    const changes =
      'opponent,person,name,Ann,second,Ben,piece,purple,BLUE,rows,0,,rows,8,col,10,how,5,wins,2';
    const { stdout } = run('', ['connect four', ...changes.split(','), '', '10'].join('\n'), home);
    expect(stdout).toMatch(/That is none of them\.[\s\S]*Rows: give a whole number from 1 to 32/);
    expect(stdout).toMatch(/get 5 in a row\. Round 1, first to 2[\s\S]*Ann \(blue\)[\s\S]*Ben \(green\)/);
    expect(run('connect-four', '\n', home).stdout).toMatch(/(0( +0){9}\n.*){8}Ann \(blue\), your move/s);
    expect(run('othello', '', home).stdout).toContain('Your name: Ann');
    expect(run('connect-four --players Cy', '', home).stdout).toContain('get 4 in a row.\n');
  });

  test('the menu offers no Tetris, and keeps its numbers when Continue appears', () => {
    const home = scratch()();
    const before = run('', '', home).stdout;
    run('tictactoe --players Ann,Ben', 'a1\n', home);
    expect(before).not.toContain('Tetris');
    expect(run('', '', home).stdout.replace(/^0\. Continue.*\n/, '')).toBe(before);
    expect(run('', lines('delete 1 yes'), home).stdout).toContain('It is deleted.');
    expect(run('', '', home).stdout).toBe(before);
  });

  test('--even-opening plays the first moves', () => {
    expect(run('othello --players Ann,Ben --size 6 --even-opening').stdout).toMatch(
      /The opening is (\w\d){4}\./,
    );
  });

  test('with --second, the other player starts, and a chosen colour stays with the first name', () => {
    expect(run('connect-four --players Ann --bot random --second --color Green').stdout).toMatch(
      /Computer plays[\s\S]*B[\s\S]*Ann \(green\)/,
    );
    expect(run('tictactoe --players Ann,Ben --second').stdout).toContain('Ben (X), your move');
  });
});

test('--brief announces only moves, and gives the board, a row, a column or a review on request', () => {
  const input = '1,2,1,2,5,2,column 2,row 1,row 9,5,2,review,board'.replaceAll(',', '\n');
  const { stdout } = run('connect-four --rows 4 --cols 5 --players Ann,Ben --brief', input);
  expect(stdout).toContain('Ann plays 1.\nBen (yellow), your move:');
  expect(stdout).toContain('Column 2, from the bottom: yellow, yellow, yellow.');
  expect(stdout).toMatch(/Row 1: 1 red, 2 yellow, 5 red\.[\s\S]*Name a row from 1 to 4\./);
  expect(stdout).toMatch(/The decisive mistake: 7\. column 5.*Yellow threatened column 2\./);
  expect(stdout.match(/^1 2 3 4 5$/gm)).toHaveLength(1);
});

test('a mistake from a stored game is a puzzle until it is solved', () => {
  const home = scratch()();
  run('tictactoe --players Ann,Ben', lines('a1 b1 a2 b2 c3 b3'), home);
  const solve = (moves) => run('puzzle tic-tac-toe --mine', lines(moves), home).stdout;
  expect(solve('c1 a3 quit')).toMatch(/You missed it[\s\S]*c1 does not win\.[\s\S]*Right! a3/);
  expect(solve('a3')).toMatch(/Right! a3[\s\S]*no mistake left to solve/);
});

describe('the computer', () => {
  test('answers the last move before the input ends, with no pause, and repeats with a seed', () => {
    const play = (seed) =>
      run(`gomoku --players Ann --bot random --bot-delay 999999 --seed ${seed}`, 'h8\n').stdout;
    expect(play(1)).toMatch(/Computer plays/);
    expect(play(1)).toBe(play(1));
    expect(play(2)).not.toBe(play(1));
  });

  test('has its reply taken back too', () => {
    const { stdout } = run('connect-four --players Ann --bot mcts', lines('4 undo undo'));
    expect(stdout).toMatch(
      /Ann takes back 4\.\n1 2 3 4 5 6 7\n(0 0 0 0 0 0 0\n){6}.*\nThere is no move to take back\./,
    );
  });

  test('plays on by itself while a person must pass', () => {
    const squares = [...'abcd'].flatMap((col) => [1, 2, 3, 4].map((row) => `${col}${row}\n`)).join('');
    const { stdout } = run('othello --size 4 --players Ann --bot mcts --seed 1 --wins 3', squares.repeat(60));
    expect(stdout).toMatch(/Ann has no move, and passes[\s\S]*Computer wins the match/);
    expect(stdout).not.toContain('not your turn');
  });
});

describe('the command line', () => {
  test.each([
    ['chess', 2, /unknown command 'chess'/],
    ['connect-four --rows 33', 2, /rows must be a whole number from 1 to 32, not 33/],
    ['connect-four --cols six', 2, /whole number/],
    ['connect-four --color pink', 2, /red, yellow, green, blue/],
    ['othello --size 7', 2, /even/],
    ['othello --players Ann,', 2, /blank/],
    ['othello --players Ann,Ben --bot mcts', 2, /no seat/],
    ['tictactoe --clock 5m', 2, /such as 5\+3/],
    ['tictactoe --bot 21', 2, /level from 1 to 20/],
    ['tictactoe --wins 0', 2, /from 1/],
    ['tetris --level 0', 2, /level/],
    ['othello --from f5j9', 1, /Move 2, "j9": j9 is off the board; choose a1 to h8\./],
    ['tetris --from nonsense', 1, /fumen/],
    ['tetris --versus --speed 0', 2, /from 0.1 to 20/],
    ['tetris', 1, /needs a terminal/],
  ])('%s exits with %i', (args, status, message) => {
    expect(run(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('every command has help with examples', () => {
    const commands = run('--help')
      .stdout.split('Commands:')[1]
      .split('Examples:')[0]
      .match(/(?<=^ {2})[a-z-]+/gm)
      .filter((name) => name !== 'help');
    expect(commands).toContain('tetris');
    for (const name of commands)
      expect(run([name, '--help'])).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(`Examples:\n  gridgames ${name}`),
      });
  });
});
