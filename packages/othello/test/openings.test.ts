import {
  canonicalKey,
  createRandom,
  Othello,
  symmetriesOf,
  transform,
  transformMove,
} from '@gridgames/othello';
import { createExplorer, openingName } from '@gridgames/othello/openings';
import { describe, expect, test } from 'vitest';
import { OPENINGS } from '../src/openings/names';

const nameOf = (moves) => openingName(Othello.fromNotation(moves));

function randomGame(random, start, plies = Infinity) {
  let game = start;
  while (!game.outcome && game.moves().length < plies) game = game.play(random.pick(game.legalMoves()));
  return game;
}

function pathOf(game) {
  const path = [game.start];
  for (const move of game.moves()) path.push(path.at(-1).play(move));
  return path;
}

describe('openingName', () => {
  test('names an opening from any first move, and by any order of moves', () => {
    expect(['f5d6c3d3c4', 'c4e3f6e6f5', 'd3c5f6f5e6', 'e6f4c3c4d3'].map(nameOf)).toEqual(
      Array(4).fill('Tiger'),
    );
    expect(Othello.fromNotation('f5d6c4d3c3').key()).toBe(Othello.fromNotation('f5d6c3d3c4').key());
    expect(nameOf('f5d6c4d3c3')).toBe('Tiger');
  });

  test('a game keeps the last name that it went through, to its end', () => {
    expect(['', 'f5', 'f5d6', 'f5d6c3'].map(nameOf)).toEqual([
      null,
      null,
      'Perpendicular Opening',
      'Perpendicular Opening',
    ]);
    expect(openingName(randomGame(createRandom(1), Othello.fromNotation('f5f6e6f4g7')))).toBe(
      'X-Square Opening',
    );
  });

  test('a set-up board has its name, and other sizes have none', () => {
    expect(openingName(Othello.fromKey(Othello.fromNotation('f5f6e6f4e3').key()))).toBe('Cow');
    expect(openingName(randomGame(createRandom(1), Othello.create({ size: 6 }), 2))).toBeNull();
  });

  test('every line of the table is legal, and has a position and a name of its own', () => {
    const lines = (openings, before) =>
      openings.flatMap(([name, moves, ...rest]) => [[name, before + moves], ...lines(rest, before + moves)]);
    const all = lines(OPENINGS, '');
    expect(new Set(all.map(([name]) => name)).size).toBe(77);
    expect(all.map(([, moves]) => [nameOf(moves), moves])).toEqual(all);
  });
});

describe('createExplorer', () => {
  test.each([4, 6, 8])('agrees with a count by canonical keys, on size %i', (size) => {
    const random = createRandom(size);
    const start = Othello.create({ size });
    const games = Array.from({ length: 40 }, () => randomGame(random, start, size === 8 ? 12 : Infinity)).map(
      (game) => transform(game, random.pick(symmetriesOf(game))),
    );
    const explorer = createExplorer(games.map((position) => ({ position })));
    const steps = games.flatMap((game) => {
      const keys = pathOf(game).map(canonicalKey);
      return keys.slice(1).map((to, ply) => ({ from: keys[ply], to, outcome: game.outcome }));
    });

    for (const played of games.slice(0, 8).flatMap(pathOf)) {
      const position = transform(played, random.pick(symmetriesOf(played)));
      const from = canonicalKey(position);
      const expected = {};
      for (const { to, outcome } of steps.filter((step) => step.from === from)) {
        expected[to] ??= { games: 0, blackWins: 0, draws: 0, whiteWins: 0 };
        expected[to].games++;
        if (outcome) expected[to][['draws', 'blackWins', 'whiteWins'][outcome.winner ?? 0]]++;
      }
      const moves = explorer.moves(position);
      const found = moves.map(({ move, ...counts }) => [canonicalKey(position.play(move)), counts]);
      expect(Object.fromEntries(found)).toEqual(expected);
      expect(moves).toEqual(moves.toSorted((a, b) => b.games - a.games));
    }
  });

  test('mirror-image moves are one entry, and a recorded result outranks the board', () => {
    const records = [
      ['c4e3', -2],
      ['f5d6', 10],
      ['f5f6', 0],
      ['f5', undefined],
      ['e6f4e3f6g5d6e7f5c5', -64],
    ];
    const explorer = createExplorer(
      records.map(([moves, result]) => ({ position: Othello.fromNotation(moves), result })),
    );
    const start = Othello.create();
    expect(explorer.games).toBe(5);
    expect(explorer.moves(start)).toEqual([
      { move: start.parseMove('f5'), games: 5, blackWins: 1, draws: 1, whiteWins: 2 },
    ]);
    const f5 = Othello.fromNotation('f5');
    expect(explorer.moves(transform(f5, 'mirror'))[0].move).toBe(
      transformMove(f5, f5.parseMove('d6'), 'mirror'),
    );
  });

  test('a set-up board finds the games that reached it, and games may start from one', () => {
    const setUp = Othello.fromKey(Othello.fromNotation('f5d6').key());
    const c3 = setUp.parseMove('c3');
    const games = [
      Othello.fromNotation('f5d6c3'),
      setUp.play(c3),
      randomGame(createRandom(1), Othello.create({ size: 6 })),
    ];
    const explorer = createExplorer(games.map((position) => ({ position })));
    expect(explorer.moves(setUp)).toMatchObject([{ move: c3, games: 2 }]);
    expect(explorer.moves(Othello.fromNotation('f5f6'))).toEqual([]);
  });

  test('what is no game of Othello is refused', () => {
    expect(() => createExplorer('f5d6')).toThrow('The games must be a list');
    expect(() => createExplorer([{ position: Othello.create() }, null])).toThrow(
      "Game 2's position must be a game of Othello",
    );
    expect(() => createExplorer([]).moves('f5')).toThrow('must be a game of Othello');
    expect(() => openingName('f5d6')).toThrow('must be a game of Othello');
  });
});
