import { createRandom, TicTacToe } from '@gridgames/tictactoe';
import { createBot, createEngine } from '@gridgames/tictactoe/engine';
import { describe, expect, test } from 'vitest';
import { expectHonest, expectPerfect } from './claims';
import { scoreMove, scorePosition } from './minimax';

const engine = createEngine({ worker: false, memoryMb: 16 });

function reachable(start) {
  const found = new Map([[start.toString(), start]]);
  for (const position of found.values()) {
    for (const move of position.legalMoves()) found.set(position.play(move).toString(), position.play(move));
  }
  return [...found.values()];
}

/** An unfinished board with any counts of pieces and either side to move. It is filled so as to make no line. */
function endgame(random, options, empties) {
  const { rows, cols } = options;
  for (;;) {
    const cells = Array.from({ length: rows }, () => Array(cols).fill(null));
    const turn = random.pick([1, 2]);
    let position = TicTacToe.fromRows(cells, turn, options);
    for (let tries = 0; tries < 8 * rows * cols && position.grid.count(null) > empties; tries++) {
      const move = random.pick(position.legalMoves());
      const next = TicTacToe.fromRows(position.grid.toRows(), random.pick([1, 2]), options).play(move);
      if (!next.outcome) position = next;
    }
    if (position.grid.count(null) <= empties)
      return TicTacToe.fromRows(position.grid.toRows(), turn, options);
    options = { ...options, connect: options.connect + 1 };
  }
}

describe('against a plain minimax', { timeout: 120_000 }, () => {
  test.each([false, true])(
    'all 5,478 positions of 3x3 are solved, and master plays them perfectly with no time (misère: %s)',
    async (misere) => {
      const positions = reachable(TicTacToe.create({ misere }));
      expect(positions).toHaveLength(5478);
      const master = createBot('master', { engine, maxTimeMs: 0 });
      for (const position of positions.filter(({ outcome }) => !outcome)) {
        await expectPerfect(engine, position);
        expect(scoreMove(position, await master(position))).toEqual(scorePosition(position));
      }
    },
  );

  test.each([
    { exact: false, misere: false },
    { exact: true, misere: false },
    { exact: false, misere: true },
    { exact: true, misere: true },
  ])(
    'set-up endings of any shape are solved, and a shallow search claims nothing false: %o',
    async (rules) => {
      const random = createRandom(JSON.stringify(rules));
      for (let round = 0; round < Number(process.env.ENDINGS ?? 60); round++) {
        const isThin = round % 4 === 0;
        const sides = isThin
          ? [1 + random.int(2), 1 + random.int(26)]
          : [2 + random.int(5), 2 + random.int(5)];
        const [rows, cols] = random.int(2) ? sides : sides.reverse();
        const connect = 1 + random.int(isThin ? 9 : 5);
        const position = endgame(random, { rows, cols, connect, ...rules }, 4 + random.int(5));
        await expectPerfect(engine, position);
        for (const depth of [1, 2, 4]) {
          expectHonest(position, await engine.search(position, { depth }), scorePosition(position));
          for (const answer of await engine.analyze(position, { depth }))
            expectHonest(position, answer, scoreMove(position, answer.move));
        }
      }
    },
  );

  test('searches by time, which share a table, stay true through a game and back, and when the rules change', async () => {
    const random = createRandom('one table');
    for (let round = 0; round < 30; round++) {
      const { grid, turn, options } = endgame(random, { rows: 5, cols: 5, connect: 3 + random.int(2) }, 8);
      for (const rules of [{}, { misere: true }, { exact: true }]) {
        const line = [TicTacToe.fromRows(grid.toRows(), turn, { ...options, ...rules })];
        while (!line[0].outcome) line.unshift(line[0].play(random.pick(line[0].legalMoves())));
        for (const position of [...line.slice(1), ...line.slice(1).reverse()]) {
          for (const answer of await engine.analyze(position, { timeMs: 0 }))
            expectHonest(position, answer, scoreMove(position, answer.move));
        }
      }
    }
  });
});

describe('empty boards', { timeout: 60_000 }, () => {
  test.each([
    [4, 3, 3, 'win', 7],
    [4, 4, 3, 'win', 5],
    [4, 4, 4, 'draw', 16],
    [5, 4, 4, 'draw', 20],
    [5, 5, 4, 'draw', 25],
    [6, 5, 4, 'win', 11],
    [26, 26, 1, 'win', 1],
    [26, 26, 2, 'win', 3],
    [26, 26, 3, 'win', 5],
    [26, 26, 26, 'draw', 676],
    [1, 1, 26, 'draw', 1],
  ])('%i,%i,%i is a %s in %i plies', async (cols, rows, connect, result, pliesToEnd) => {
    const answer = await engine.solve(TicTacToe.create({ rows, cols, connect }));
    expect(answer).toMatchObject({ result, pliesToEnd, exact: true });
  });

  test('only the centre holds misère 3x3', async () => {
    const answers = await engine.analyze(TicTacToe.create({ misere: true }), { timeMs: Infinity });
    expect(answers.map(({ result }) => result)).toEqual(['draw', ...Array(8).fill('loss')]);
    expect(answers[0].move).toBe(4);
  });
});
