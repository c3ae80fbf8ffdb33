import { perft } from '@gridgames/core/testing';
import { createRandom, GameHistory, Othello } from '@gridgames/othello';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

/** Walks out from a square in the eight directions, as a person would. */
function slowFlips(rows, player, row, col) {
  if (rows[row][col]) return [];
  const flips = [];
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      const ray = [...Array(16).keys()].map((step) => ({
        row: row + (step + 1) * down,
        col: col + (step + 1) * right,
      }));
      const end = ray.findIndex((cell) => rows[cell.row]?.[cell.col] !== 3 - player);
      if (rows[ray[end].row]?.[ray[end].col] === player) flips.push(...ray.slice(0, end));
    }
  }
  return flips.sort((a, b) => a.row - b.row || a.col - b.col);
}

test('perft matches the known counts', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((depth) => perft(Othello.create(), depth))).toEqual([
    4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288,
  ]);
});

test('on any board of any size, moves and flips are those of a slow walk', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(4, 6, 8, 10, 12, 14, 16),
      fc.nat(),
      fc.constantFrom(1, 2),
      (size, seed, turn) => {
        const random = createRandom(seed);
        const mix = random.pick([
          [null, 1, 2],
          [null, 1, 2, 2, 2, 2, 2, 2],
          [null, 1, 1, 1, 1, 2, 2, 2, 2],
        ]);
        const rows = Array.from({ length: size }, () => Array.from({ length: size }, () => random.pick(mix)));
        const squares = [...Array(size * size).keys()];
        const flipsAt = (player, square) => slowFlips(rows, player, Math.floor(square / size), square % size);
        const legal = (player) => squares.filter((square) => flipsAt(player, square).length > 0);
        const game = Othello.fromRows(rows, turn);

        const stuck = legal(3 - turn).length > 0 ? ['pass'] : [];
        expect(game.legalMoves()).toEqual(legal(turn).length > 0 ? legal(turn) : stuck);
        expect(squares.map((square) => game.flips(square))).toEqual(
          squares.map((square) => flipsAt(turn, square)),
        );
        for (const square of legal(turn).slice(-3)) {
          const after = structuredClone(rows);
          for (const { row, col } of flipsAt(turn, square)) after[row][col] = turn;
          after[Math.floor(square / size)][square % size] = turn;
          expect(game.play(square).grid.toRows()).toEqual(after);
        }
      },
    ),
  );
});

test('a game ends when neither side can move, with squares still empty', () => {
  expect(Othello.fromNotation('e6f4e3f6g5d6e7f5c5')).toMatchObject({
    outcome: { kind: 'win', winner: 1 },
    discs: { 1: 13, 2: 0 },
    finalScore: { 1: 64, 2: 0 },
    mustPass: false,
  });
});

test('a draw splits the empty squares', () => {
  const empty = Array(4).fill(null);
  const game = Othello.fromRows([[1, null, null, 2], empty, empty, empty], 1);
  expect(game).toMatchObject({ outcome: { kind: 'draw' }, finalScore: { 1: 8, 2: 8 } });
});

test('4x4 is lost by ten for Black', () => {
  const value = (game, alpha, beta) => {
    if (game.outcome) return game.finalScore[game.turn] - game.finalScore[3 - game.turn];
    return game
      .legalMoves()
      .reduce(
        (best, move) => (best >= beta ? best : Math.max(best, -value(game.play(move), -beta, -best))),
        alpha,
      );
  };
  expect(value(Othello.create({ size: 4 }), -17, 17)).toBe(-10);
});

test('a stuck player must pass, and the game goes on', () => {
  const game = Othello.fromNotation(BLACK_STUCK);
  expect(game).toMatchObject({ turn: 1, outcome: null, mustPass: true, finalScore: null });
  expect(game.legalMoves()).toEqual(['pass']);
  expect(refusal(() => game.play(0))).toBe('must-pass: Black has no move, and must pass.');
  const passed = game.play('pass');
  expect(passed.legalMoves().map((move) => passed.formatMove(move))).toEqual(['c3', 'g3', 'b4']);
  expect(passed.lastPlaced).toEqual({ row: 7, col: 5 });
});

test('each refusal has its cause', () => {
  const game = Othello.create();
  expect(refusal(() => game.play(0))).toBe('no-flips: a1 flips nothing.');
  expect(refusal(() => game.play(27))).toBe('occupied: d4 is taken.');
  expect(refusal(() => game.play('pass'))).toBe('cannot-pass: Black has a move, and so cannot pass.');
  expect(refusal(() => Othello.create({ size: 7 }))).toBe('invalid-options: size must be even, not 7.');
  expect(refusal(() => Othello.fromRows([Array(4).fill(1)], 1))).toMatch(/^invalid-board: .*square/);
});

test("undo goes back past a forced pass to the player's last choice", () => {
  const game = Othello.fromNotation(`${BLACK_STUCK}c3`);
  const history = GameHistory.from(game.start, game.moves());
  expect(history.undo(1).current.toNotation()).toBe(BLACK_STUCK.slice(0, -4));
  expect(history.goTo(1).undo().current.turn).toBe(1);
});

test('the diagram names the squares', () => {
  expect(Othello.create({ size: 4 }).toString()).toBe(
    '  a b c d\n1 . . . .\n2 . O X .\n3 . X O .\n4 . . . .',
  );
});
