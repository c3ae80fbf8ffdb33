import { readFileSync } from 'node:fs';
import { findLines, Grid } from '@gridgames/core';
import { createRandom, TicTacToe } from '@gridgames/tictactoe';
import { renju } from '@gridgames/tictactoe/definition';
import { createBot, createEngine } from '@gridgames/tictactoe/engine';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import { describe, expect, test } from 'vitest';
import { expectHonest, expectPerfect } from './claims';
import { scoreMove } from './minimax';
import { setUp } from './stones';

const RENJU = { renju: true };
const engine = createEngine({ worker: false, memoryMb: 16 });
const namesOf = (position, moves) => moves.map((move) => position.formatMove(move));

describe('the rules', () => {
  test('renju is five in a row, on 15x15 unless told otherwise', () => {
    expect(TicTacToe.create(RENJU).options).toMatchObject({ rows: 15, cols: 15, connect: 5 });
    expect(TicTacToe.create({ ...RENJU, cols: 9 }).options).toMatchObject({ rows: 15, cols: 9 });
    for (const clash of [{ connect: 4 }, { exact: true }, { misere: true }]) {
      expect(() => TicTacToe.create({ ...RENJU, ...clash })).toThrow(`In renju, ${Object.keys(clash)}`);
    }
  });

  test.each([
    ['two threes', 'f8 g8 h6 h7', '', 'double-three'],
    ['two broken threes', 'e8 g8 h5 h6', '', 'double-three'],
    ['two fours', 'e8 f8 g8 h5 h6 h7', 'd8 h4', 'double-four'],
    ['two fours on a line, X.XPX.X', 'e8 g8 i8 k8', '', 'double-four'],
    ['two fours on a line, XX.PX.XX', 'e8 f8 i8 k8 l8', '', 'double-four'],
    ['two fours on a line, XXX.P.XXX', 'd8 e8 f8 j8 k8 l8', '', 'double-four'],
    ['six', 'e8 f8 g8 i8 j8', '', 'overline'],
    ['a straight four', 'e8 f8 g8', '', null],
    ['a four and a three', 'e8 f8 g8 h6 h7', 'd8', null],
    ['a five with a six', 'd8 e8 f8 g8 h5 h6 h7 h9 h10', '', null],
    ['a three and a blocked one', 'f8 g8 h6 h7', 'h5', null],
    ['a three and one that only an overline could finish', 'f8 g8 h6 h7 h3 h11', '', null],
    ['a three and one whose straight four would be a double four', 'f8 g8 h5 h7 e6 f6 g6', 'd6 f7', null],
  ])('%s', (_, black, white, foul) => {
    const position = setUp(black, white, 1, RENJU);
    const move = position.parseMove('h8');
    expect([position.foulAt(move), position.canPlay(move)]).toEqual([foul, foul === null]);
    expect(setUp(white, black, 2, RENJU).canPlay(move)).toBe(true);
  });

  test('a foul is refused by name, and marked for a view', () => {
    const position = TicTacToe.fromNotation('h8 a1 i8 a3 g7 a5 g6 a7', RENJU);
    expect(refusal(() => position.play(position.parseMove('g8')))).toBe(
      'forbidden: g8 is forbidden to Black: a double three.',
    );
    expect(namesOf(position, renju.forbiddenMoves(position))).toEqual(['g8']);
    expect(renju.forbiddenMoves(position.play(224))).toEqual([]);
    expect(TicTacToe.fromKey(position.key()).legalMoves()).toEqual(position.legalMoves());
    expect(TicTacToe.fromJSON(position.toJSON()).legalMoves()).toEqual(position.legalMoves());
  });

  test('White wins with six', () => {
    const position = setUp('a1', 'e8 f8 g8 i8 j8', 2, RENJU);
    expect(position.play(position.parseMove('h8')).outcome).toEqual({ kind: 'win', winner: 2 });
  });

  test('White wins when Black has only fouls left, and a full board is a draw', async () => {
    const position = TicTacToe.fromRows([[1, 1, 1, null, 1, 1, 2, null]], 2, RENJU);
    expect(position.play(7).outcome).toEqual({ kind: 'win', winner: 2 });
    expect(position.play(3).play(7).outcome).toEqual({ kind: 'draw' });
    expect(await engine.solve(position)).toMatchObject({ move: 7, result: 'win', pliesToEnd: 1 });
  });

  test.skipIf(!hasPublicData)(
    'public data: the rules and the kernel find the forbidden points of 1,000 positions',
    { timeout: 60_000 },
    async () => {
      const cases = readFileSync(publicData('gomoku/renju-forbidden.jsonl'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(cases).toHaveLength(1000);
      for (const { moves, forbidden } of cases) {
        const position = TicTacToe.fromNotation(moves, RENJU);
        expect(namesOf(position, renju.forbiddenMoves(position))).toEqual(forbidden);
        const ranked = await engine.analyze(position, { depth: 1, nodes: 1 });
        expect(ranked.map(({ move }) => move).sort((a, b) => a - b)).toEqual(position.legalMoves());
      }
    },
  );
});

describe('the engine', { timeout: 60_000 }, () => {
  test('as White it wins by a four that Black may not block', async () => {
    const stones = ['f8 g8 h6 h7 m13', 'j10 k11 l12 a1 o1'];
    const position = setUp(...stones, 2, RENJU);
    const best = await engine.solve(position);
    expect(best).toMatchObject({ move: position.parseMove('i9'), result: 'win', pliesToEnd: 3 });
    expect(best.line.reduce((now, move) => now.play(move), position).outcome.winner).toBe(2);
  });

  test('as Black it does not count on a double three', async () => {
    const stones = ['f8 g8 h6 h7', 'a1 a15 o1 o15', 1];
    expect(await engine.search(setUp(...stones), { depth: 5 })).toMatchObject({ pliesToEnd: 5 });
    expect((await engine.search(setUp(...stones, RENJU), { depth: 5 })).pliesToEnd).not.toBe(5);
  });

  /** A board with a foul on it, and few empty points that win at once. */
  function crowded(random, side, empties) {
    const cells = Array.from({ length: side }, () =>
      Array.from({ length: side }, () => random.pick([1, 1, 2])),
    );
    const load = (turn) => TicTacToe.fromRows(cells, turn, RENJU);
    const hasFive = () => findLines(Grid.fromRows(cells), 5).length > 0;
    while (hasFive()) {
      const { row, col } = random.pick(findLines(Grid.fromRows(cells), 5)[0].cells);
      cells[row][col] = 3 - cells[row][col];
    }
    const isThreat = (position) =>
      position.legalMoves().some((move) => position.play(move).winningCells().length);
    while (cells.flat().filter((cell) => !cell).length < empties) {
      const [row, col] = [random.int(side), random.int(side)];
      const stone = cells[row][col];
      cells[row][col] = null;
      if ((isThreat(load(1)) || isThreat(load(2))) && random.next() < 0.95) cells[row][col] = stone;
    }
    if (load(1).legalMoves().length === empties) return crowded(random, side, empties);
    const position = load(random.pick([1, 2]));
    return position.outcome ? load(2) : position;
  }

  test('on crowded boards all that it claims agrees with brute force', async () => {
    const random = createRandom(process.env.PROPERTY_SEED ?? 'crowded');
    for (let round = 0; round < Number(process.env.ENGINE_POSITIONS ?? 25); round++) {
      const position = crowded(random, random.pick([7, 9]), 3 + random.int(5));
      await expectPerfect(engine, position);
      for (const answer of await engine.analyze(position, { depth: 1 + random.int(3) })) {
        expectHonest(position, answer, scoreMove(position, answer.move));
      }
    }
  });

  test.each([3, 8, 13, 15])('level %i plays a game against itself without a foul', async (level) => {
    const bot = createBot(level, { engine });
    const random = createRandom(level);
    let game = TicTacToe.create({ ...RENJU, rows: 11, cols: 11 });
    while (!game.outcome) {
      const move = await bot(game, { random });
      expect(game.foulAt(move)).toBeNull();
      game = game.play(move);
    }
  });
});
