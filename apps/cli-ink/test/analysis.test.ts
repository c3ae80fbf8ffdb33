import { readFileSync } from 'node:fs';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { describe, expect, test } from 'vitest';
import { open, run } from './app';
import { scratch } from './scratch';

const objects = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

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
