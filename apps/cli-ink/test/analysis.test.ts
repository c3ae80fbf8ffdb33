import { readFileSync } from 'node:fs';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { describe, expect, test } from 'vitest';
import { objects, open, run } from './app';
import { scratch } from './scratch';

describe('Connect Four', () => {
  test('solve names a best move and its exact score', () => {
    expect(run(['solve', 'connect-four', '']).stdout).toBe(
      'Best move 4, score +1: red to move wins in 21.\n',
    );
    expect(objects(run('solve connect-four --rows 4 --cols 5 --connect 3 3 --json'))).toMatchObject([
      { position: '3', score: -6, result: 'loss' },
    ]);
  });

  test("solve stands in for Pons' program, and goes on past bad lines", () => {
    const { stdout, stderr, status } = run(
      'solve connect-four',
      '\uFEFF4\r\n\r\n# note\r\n1 99\r\n48\r\n"3",0\r\n1212121\r\n4 4 5 5 6 6',
    );
    expect([stdout, status]).toEqual(['4 -1\n1 2\n3 0\n445566 18\n', 1]);
    expect(stderr).toMatch(
      /^gridgames: line 4: 99 .* the true one is 2\.\ngridgames: line 5, move 2.*Column 8 is off the board.*\ngridgames: line 7: The game is over\.\n$/,
    );
  });

  test('analyze scores the seven first moves', () => {
    const moves = objects(run(['analyze', 'connect-four', '', '--json'])).sort((a, b) => a.move - b.move);
    expect(moves.map(({ score }) => score)).toEqual([-2, -1, 0, 1, 0, -1, -2]);
  });
});

describe('review', () => {
  test('calls a move that loses a draw a blunder, and says what was better', () => {
    const moves = objects(run(['review', 'tictactoe', 'b2 b1 a1 c3 a3 a2 c1', '--json']));
    expect(moves.map(({ verdict }) => verdict)).toEqual([
      'best',
      'blunder',
      'best',
      'best',
      'best',
      'best',
      'best',
    ]);
    expect(moves[1]).toMatchObject({
      ply: 2,
      player: 2,
      move: 'b1',
      result: 'loss',
      best: { result: 'draw', move: expect.stringMatching(/[ac][13]/) },
    });
  });

  test('of a game with 13 passes ends at -64 for Black, proven only where it is', () => {
    const game =
      'f5f6f7g7h7h8e6h6g6g5h5h4g8f8d3g4h3h2g3f4d7e7d8e8d6c8b8c4b5b4b3a6b6c6b7a8a4d2b2b1c2e2f1f2f3g2h1e1e3c1d1a1c3a5c7';
    const { stdout } = run(`review othello ${game} --depth 3`);
    expect(stdout).toMatch(/\n +1 +black +f5 +~/);
    expect(stdout.match(/pass .* best/g)).toHaveLength(13);
    expect(stdout).toMatch(
      /Winning chances for black[\s\S]*The decisive mistake: [\s\S]*After the last move: -64 for black\n$/,
    );
  });

  test("reads a library's save, of this game only", () => {
    const path = scratch({ 'game.json': '{"game":"connect-four","version":1,"options":{},"moves":[0]}' });
    expect(run(['review', 'connect-four', '--file', path('game.json')]).stdout).toMatch(
      /1 +red +1 +-2 +blunder +4 \(\+1, wins in 21/,
    );
    expect(run(['review', 'othello', '--file', path('game.json')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not a game of Othello/),
    });
  });
});

describe('Othello', () => {
  const SHORTEST = 'e6f4e3f6g5d6e7f5c5';
  const SMALL_START = '-----OX--XO----- X';

  test('solve takes a transcript, or a board line that starts with dashes', () => {
    expect(run(['solve', 'othello', '', '--size', '4']).stdout).toMatch(
      /^Best move [a-d][1-4], score -10: black to move loses by 10\.\n$/,
    );
    expect(objects(run(['solve', 'othello', SMALL_START, '--json']))).toMatchObject([
      { position: '', score: -10, result: 'loss' },
    ]);
  });

  test.each(['--file', 'standard input'])('solve reads games from %s, past a broken one', (source) => {
    const text = `[Event "a"]\n${SHORTEST}\n[Event "b"]\nf5 a1\n[FEN "4/1pP1/1Pp1/4 b"]\n`;
    const path = scratch({ 'games.pgn': text });
    const { stdout, stderr, status } =
      source === '--file'
        ? run(['solve', 'othello', '--file', path('games.pgn')])
        : run('solve othello', text);
    expect([stdout, status]).toEqual([`${SHORTEST} -64\n -10\n`, 1]);
    expect(stderr).toMatch(/game 2, move 2: a1 flips nothing/);
  });

  test('analyze ranks every move, and marks estimates', () => {
    expect(run('analyze othello f5 --depth 2').stdout).toMatch(
      /^f5: white to move\nMove +Score +Result +Line\n((d6|f4|f6) +~.*estimate at depth 2 .*\n){3}$/,
    );
    const scores = objects(run('analyze othello f5d6 --time 50 --json')).map((move) => move.score);
    expect(scores).toHaveLength(5);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  test('--empties goes back in a game', () => {
    expect(objects(run(`analyze othello ${SHORTEST} --empties 52 --depth 1 --json`))[0]).toMatchObject({
      move: 'c5',
      score: 64,
    });
  });

  test.skipIf(!hasPublicData)('solve gives the best scores of FFO 1 to 19 (public data)', () => {
    const file = publicData('othello/ffo/fforum-1-19.obf');
    const lines = readFileSync(file, 'utf8').trim().split('\n');
    const answers = objects(run(['solve', 'othello', '--json', '--file', file]));
    expect(answers.map(({ position, score }) => [position, score])).toEqual(
      lines.map((line) => [line.slice(0, 66), Number(line.split(/[:;]/)[2])]),
    );
  });
});

test.each([
  ['connect-four', 'position,score\n"4453",-2 # a note\n,,\n', /^4453 -2\n$/],
  ['tictactoe', 'My positions\n"b2 a1"\n', /^b2 a1 0\n$/],
  ['othello --size 4', 'Games\nb1 c1\n', /^b1c1 -?\d+\n$/],
])('a %s list may have a title, quotes, notes and empty rows', (game, input, expected) => {
  expect(run(`solve ${game}`, input)).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
});

test('numbered moves on standard input run on over their lines', () => {
  expect(objects(run('analyze othello --depth 1 --json', '1. f5 d6\n2. c3 d3\n'))[0].position).toBe(
    'f5d6c3d3',
  );
});

test('long work shows a progress bar on a terminal', async () => {
  const app = open('analyze othello f5 --time 600000');
  await app.shows(/^\[ {24}\] \d+ s {2}best so far (d6|f4|f6) ~/);
});

test.each([
  ['solve chess', 2, /unknown command/],
  ['solve othello f5 --file x', 2, /not both/],
  ['solve othello --file absent.obf', 1, /absent\.obf: no such file/],
  ['solve othello e6f4e3f6g5d6e7f5c5', 1, /The game is over/],
  ['analyze othello f5a1', 1, /Move 2, "a1": a1 flips nothing/],
])('%s exits with %i', (args, status, message) => {
  expect(run(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});
