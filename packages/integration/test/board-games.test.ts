// What every board game promises, checked the same way for each.
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { ConnectFour } from '@gridgames/connect-four';
import { createRandom, GameHistory } from '@gridgames/core';
import { mctsBot } from '@gridgames/core/bots';
import { checkRules } from '@gridgames/core/testing';
import { Othello } from '@gridgames/othello';
import { TicTacToe } from '@gridgames/tictactoe';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const variants = [
  [ConnectFour, {}],
  [ConnectFour, { rows: 8, cols: 10, connect: 5 }],
  [TicTacToe, {}],
  [TicTacToe, { rows: 4, cols: 11, connect: 3, exact: true, misere: true }],
  [Othello, {}],
  [Othello, { size: 4 }],
].map(([Game, options]) => [Game.id, options, Game]);

function randomGame(start, seed, plies = Infinity) {
  const random = createRandom(seed);
  let game = start;
  for (let ply = 0; ply < plies && !game.outcome; ply++) game = game.play(random.pick(game.legalMoves()));
  return game;
}

const throughText = (game) => JSON.parse(JSON.stringify(game));

describe.each(variants)('%s %j', (_, options, Game) => {
  const start = Game.create(options);
  const games = fc.tuple(fc.nat(), fc.nat(70)).map(([seed, plies]) => randomGame(start, seed, plies));

  test('keeps the contract of a position', () => {
    expect(() => checkRules(start, { games: 10 })).not.toThrow();
  });

  test('comes back from its notation and its save', () => {
    fc.assert(
      fc.property(games, (game) => {
        expect(Game.fromNotation(game.toNotation(), options)).toEqual(game);
        expect(Game.fromJSON(throughText(game))).toEqual(game);
        expect(game.start).toBe(start);
        for (const move of game.moves())
          expect(game.parseMove(game.formatMove(move).toUpperCase())).toBe(move);
      }),
    );
  });

  test('plays on from any board and either turn, and saves that start', () => {
    fc.assert(
      fc.property(games, fc.constantFrom(1, 2), (game, turn) => {
        const puzzle = Game.fromRows(game.grid.toRows(), turn, options);
        expect([puzzle.outcome, puzzle.moves(), puzzle.lastPlaced]).toEqual([game.outcome, [], null]);
        const played = randomGame(puzzle, 1, 5);
        expect(Game.fromJSON(throughText(played))).toEqual(played);
      }),
    );
  });

  test('answers any value with a move or a GameError', () => {
    fc.assert(
      fc.property(
        games,
        fc.oneof(fc.anything({ withBigInt: true, withNullPrototype: true }), fc.nat(70)),
        (game, value) => {
          expect(game.canPlay(value)).toBe(game.legalMoves().includes(value));
          if (!game.canPlay(value)) expect(refusal(() => game.play(value))).toBeTruthy();
        },
      ),
    );
  });

  test('loads a damaged save, text or board, or refuses it with a GameError in plain text', () => {
    const save = throughText(randomGame(Game.fromRows(start.grid.toRows(), 2, options), 1, 4));
    const junk = fc.oneof(fc.anything(), fc.string({ unit: 'binary' }), fc.constant('\x1b[2J\x9b\u202e'));
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(save)), junk, (field, value) => {
        const loaders = [
          () => Game.fromJSON(value),
          () => Game.fromJSON({ ...save, [field]: value }),
          () => Game.fromJSON({ ...save, start: { rows: [value], turn: value } }),
          () => Game.fromNotation(value),
          () => Game.fromRows(value, 1),
          () => Game.create(value),
          () => start.parseMove(value),
        ];
        for (const load of loaders) {
          try {
            load();
          } catch (error) {
            expect(error.name).toBe('GameError');
            expect(error.message).toMatch(/^\P{C}{10,200}$/u);
          }
        }
      }),
      { numRuns: 300 },
    );
  });

  test('names what is wrong with a save', () => {
    const save = start.toJSON();
    expect(refusal(() => Game.fromJSON({ ...save, game: 'chess' }))).toMatch(/^wrong-game: .*"chess"/);
    expect(refusal(() => Game.fromJSON({ ...save, version: 2 }))).toMatch(/^unsupported-version/);
    expect(refusal(() => Game.fromJSON({ ...save, options: { ...save.options, wrap: true } }))).toMatch(
      /^unsupported-version: .*"wrap".*newer release/,
    );
    expect(refusal(() => Game.fromJSON({ ...save, moves: Array(1e8) }))).toMatch(/^too-large/);
    expect(refusal(() => Game.fromJSON({ ...save, moves: ['1'] }))).toMatch(/^off-board: Move 1, "1"/);
    expect(refusal(() => Game.fromNotation('1'.repeat(1e7)))).toMatch(/^too-large/);
  });

  test('works frozen and behind a proxy, and ignores changes to the lists that it gives', () => {
    const game = randomGame(start, 1, 3);
    const [move] = game.legalMoves();
    const expected = game.play(move).toJSON();
    game.legalMoves().length = 0;
    game.moves().length = 0;
    for (const wrapped of [new Proxy(game, {}), Object.freeze(game)]) {
      expect(inspect(wrapped)).toBe(game.toString());
      expect(wrapped.play(wrapped.legalMoves()[0]).toJSON()).toEqual(expected);
    }
  });

  test('maps a click to its move', () => {
    const game = randomGame(start, 2, 1);
    expect(start.moveAt(game.lastPlaced.row, game.lastPlaced.col)).toBe(game.moves()[0]);
    expect([start.moveAt(-1, 0), start.moveAt(0, start.grid.cols), start.moveAt('0', 0)]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('mctsBot takes a win in one and avoids a loss in one, on the least budget', async () => {
    const isWon = (game, player) => game.outcome?.winner === player;
    for (let seed = 0; seed < 40; seed++) {
      const moves = randomGame(start, seed).moves();
      const game = moves.slice(0, -1 - (seed % 2)).reduce((position, move) => position.play(move), start);
      const worth = (move) => {
        const after = game.play(move);
        if (isWon(after, game.turn)) return 2;
        return [after, ...after.legalMoves().map((reply) => after.play(reply))].some((next) =>
          isWon(next, after.turn),
        )
          ? 0
          : 1;
      };
      const move = await mctsBot({ iterations: 1 })(game, { random: createRandom(seed) });
      expect(worth(move)).toBe(Math.max(...game.legalMoves().map(worth)));
    }
  });
});

test.each([
  [ConnectFour, 'rows', 32],
  [ConnectFour, 'cols', 32],
  [TicTacToe, 'rows', 26],
  [TicTacToe, 'cols', 26],
  [Othello, 'size', 16],
])('sizes are whole numbers up to a limit (%#)', (Game, name, limit) => {
  expect(Game.create({ [name]: limit }).options[name]).toBe(limit);
  for (const value of [limit + 2, 0, 4.5, '4', null, Infinity]) {
    expect(refusal(() => Game.create({ [name]: value }))).toMatch(`invalid-options: ${name} must be`);
  }
  expect(refusal(() => Game.create({ columns: 4 }))).toMatch(/^invalid-options: .*"columns"/);
  expect(refusal(() => Game.fromRows(Game.create().grid.toRows(), 1, { [name]: limit }))).toMatch(
    /^invalid-board/,
  );
});

test.each([
  [ConnectFour, '0 0 0 0 0\n0 0 R 0 0\n0 Y R Y 0', 1],
  [TicTacToe, '+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+', 2],
  [Othello, '  a b c d\n1 O O O .\n2 . . . .\n3 . . . .\n4 O X . .', 1],
])('a save in the first stored format opens (%#)', (Game, diagram, turn) => {
  const save = JSON.parse(readFileSync(new URL(`fixtures/${Game.id}-v1.json`, import.meta.url), 'utf8'));
  const game = Game.fromJSON(save);
  expect([game.toString(), game.turn]).toEqual([diagram, turn]);
});

test('a history in the first stored format opens', () => {
  const save = JSON.parse(readFileSync(new URL('fixtures/history-v1.json', import.meta.url), 'utf8'));
  const history = GameHistory.fromJSON(Othello, save);
  expect([history.current.toNotation(), history.redo().current.toNotation()]).toEqual(['f5f6', 'f5f6e6']);
  const main = history.mainLine();
  expect([main.current.toNotation(), main.mark, main.undo().comment]).toEqual([
    'f5d6c3',
    '!?',
    'Perpendicular',
  ]);
  expect(main.goTo(0).comment).toBe('Two openings');
});
