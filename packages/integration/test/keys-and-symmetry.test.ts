import { ConnectFour } from '@gridgames/connect-four';
import {
  canonical,
  canonicalKey,
  createRandom,
  symmetriesOf,
  transform,
  transformMove,
} from '@gridgames/core';
import { Othello } from '@gridgames/othello';
import { TicTacToe } from '@gridgames/tictactoe';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

/** How many positions there are after 1, 2, … moves, where those with the same name are one. */
function census(start, plies, nameOf) {
  let level = [start];
  return Array.from({ length: plies }, () => {
    const next = level.flatMap((game) => game.legalMoves().map((move) => game.play(move)));
    level = [...new Map(next.map((game) => [nameOf(game), game])).values()];
    return level.length;
  });
}
const total = (counts) => counts.reduce((sum, count) => sum + count, 1);

test('keys count the published numbers of positions', () => {
  const key = (game) => game.key();
  expect(census(ConnectFour.create(), 6, key)).toEqual([7, 49, 238, 1120, 4263, 16422]);
  expect(total(census(ConnectFour.create({ rows: 3, cols: 3, connect: 3 }), 9, key))).toBe(694);
  expect(total(census(TicTacToe.create(), 9, key))).toBe(5478);
});

test.each([
  ['canonical', (game) => canonical(game).position.key()],
  ['canonicalKey', canonicalKey],
])('%s counts the published numbers of positions up to symmetry', (_, nameOf) => {
  expect(total(census(TicTacToe.create(), 9, nameOf))).toBe(765);
  expect(census(Othello.create(), 5, nameOf)).toEqual([1, 3, 14, 60, 322]);
});

const mirror = (rows) => rows.map((row) => row.toReversed());
const transpose = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
const clockwise = (rows) => mirror(transpose(rows));
const PICTURES = {
  identity: (rows) => rows,
  mirror,
  flip: (rows) => rows.toReversed(),
  'rotate-90': clockwise,
  'rotate-180': (rows) => clockwise(clockwise(rows)),
  'rotate-270': (rows) => clockwise(clockwise(clockwise(rows))),
  transpose,
  'anti-transpose': (rows) => clockwise(clockwise(transpose(rows))),
};

describe.each(
  [
    [ConnectFour, {}, 2],
    [ConnectFour, { rows: 11, cols: 11, connect: 5 }, 2],
    [TicTacToe, {}, 8],
    [TicTacToe, { rows: 4, cols: 11, exact: true, misere: true }, 4],
    [Othello, {}, 8],
    [Othello, { size: 4 }, 8],
  ].map(([Game, ...rest]) => [Game.id, ...rest, Game]),
)('%s %j', (_, options, symmetries, Game) => {
  // Some start from a board of their own.
  const games = fc.tuple(fc.nat(), fc.nat(40), fc.nat(12)).map(([seed, plies, setUpAt]) => {
    const random = createRandom(seed);
    let game = Game.create(options);
    for (let ply = 0; ply < plies && !game.outcome; ply++) {
      if (ply === setUpAt && ply < 5) game = Game.fromRows(game.grid.toRows(), random.pick([1, 2]), options);
      game = game.play(random.pick(game.legalMoves()));
    }
    return game;
  });

  test('comes back from its key, which is safe in a URL', () => {
    fc.assert(
      fc.property(games, (game) => {
        const key = game.key();
        expect(encodeURIComponent(key)).toBe(key);
        expect(Game.fromKey(` ${key.toUpperCase()}\n`)).toEqual(
          Game.fromRows(game.grid.toRows(), game.turn, options),
        );
        expect(Game.fromKey(key).outcome).toEqual(game.outcome);
      }),
    );
  });

  test('a damaged key is read as what it says, or refused in plain text', () => {
    const patch = fc.string({ unit: fc.constantFrom(...'xo_019-\x1b'), maxLength: 3 });
    fc.assert(
      fc.property(games, fc.nat(60), fc.nat(3), patch, (game, at, length, text) => {
        const key = game.key().slice(0, at) + text + game.key().slice(at + length);
        let read = null;
        try {
          read = Game.fromKey(key);
        } catch (error) {
          return void expect(`${error.name} ${error.message}`).toMatch(/^GameError \P{C}{10,200}$/u);
        }
        expect(read.key()).toBe(key.replace(/_0+/g, '_'));
      }),
    );
  });

  test('has images that look right, play alike and share one canonical form', () => {
    fc.assert(
      fc.property(games, (game) => {
        const { position, symmetry, inverse } = canonical(game);
        expect(transform(game, symmetry).toJSON()).toEqual(position.toJSON());
        expect(transform(position, inverse).toJSON()).toEqual(game.toJSON());
        if (!game.toJSON().start)
          expect(Game.fromNotation(position.toNotation(), options).key()).toBe(position.key());
        expect(symmetriesOf(game)).toHaveLength(symmetries);
        for (const way of symmetriesOf(game)) {
          const image = transform(game, way);
          expect(image.grid.toRows()).toEqual(PICTURES[way](game.grid.toRows()));
          expect([image.turn, image.outcome]).toEqual([game.turn, game.outcome]);
          const moves = game.legalMoves().map((move) => transformMove(game, move, way));
          expect(moves.sort()).toEqual(image.legalMoves().toSorted());
          expect(canonical(image).position.toJSON()).toEqual(position.toJSON());
          expect(canonicalKey(Game.fromKey(image.key()))).toBe(canonicalKey(game));
        }
      }),
      { numRuns: 25 },
    );
  });
});

test('a key has the documented form, and every option', () => {
  expect(Othello.create().key()).toBe('othello_8_27ox6xo27_x');
  expect(TicTacToe.fromNotation('b1', { cols: 4, misere: true }).key()).toBe('tictactoe_3_4_3_misere_1x10_o');
});

test.each([
  [null, /^malformed: A key must be text, not null/],
  ['4453', /^malformed: "4453" is not a key: it must end in _x or _o/],
  ['othello_8_27ox6xo27_x', /^wrong-game: The key's game must be "connect-four", not "othello"/],
  ['connect-four_6_7_42_x', /^malformed: .* does not give connect/],
  ['connect-four_6_7_4_exact_42_x', /^malformed: .*"exact" is no option/],
  ['connect-four_6_99_4_594_x', /^invalid-options: cols must be a whole number from 1 to 32, not 99/],
  ['connect-four_6_7_4_41_x', /^malformed: The key's board has 41 cells, not 42/],
  ['connect-four_6_7_4_99999999999_x', /^malformed: The key's board has 99999999999 cells/],
  ['connect-four_6_7_4_41r_x', /^malformed: A piece in the key's board must be "x" or "o", not "r"/],
  ['connect-four_6_7_4_x41_o', /^invalid-board: .* nothing under it/],
])('the key %s is refused by its cause', (key, message) => {
  expect(refusal(() => ConnectFour.fromKey(key))).toMatch(message);
});

test('a symmetry or move that the board does not have is refused', () => {
  expect(refusal(() => transform(ConnectFour.create(), 'flip'))).toMatch(
    /"identity" or "mirror", not "flip"/,
  );
  expect(refusal(() => transform(TicTacToe.create({ cols: 4 }), 'rotate-90'))).toMatch(/not "rotate-90"/);
  expect(refusal(() => transformMove(Othello.create(), 64, 'mirror'))).toMatch(/^off-board/);
  expect(refusal(() => canonical('f5'))).toMatch(/must be a position/);
});
