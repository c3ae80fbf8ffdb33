import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { createRandom } from '@gridgames/core';
import { evenOpening } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';
import { expect, test } from 'vitest';

test.each([
  ['Othello', othello, Othello.create(), 8],
  ['Connect Four', connectFour, ConnectFour.create(), 6],
  ['gomoku', ticTacToe, TicTacToe.create({ rows: 15, cols: 15, connect: 5 }), 8],
])('an opening of %s is even, and its seed repeats it', async (_, { createEngine }, start, plies) => {
  const engine = createEngine({ worker: false, memoryMb: 1 });
  const draw = (seed) => evenOpening(engine, start, { random: createRandom(seed) });
  const [first, second, again] = [await draw(1), await draw(2), await draw(1)];
  expect(first.moves()).toHaveLength(plies);
  expect(again.moves()).toEqual(first.moves());
  expect(second.moves()).not.toEqual(first.moves());
  const { score } = await engine.search(first, { nodes: 500_000 });
  expect(Math.abs(score)).toBeLessThan(engine.clearLead ?? 0.5);
});

test('in a game that can be solved, an even opening is a draw', async () => {
  const engine = ticTacToe.createEngine({ worker: false, memoryMb: 1 });
  for (let seed = 0; seed < 10; seed++) {
    const game = await evenOpening(engine, TicTacToe.create(), { plies: 3, random: createRandom(seed) });
    expect((await engine.solve(game)).result).toBe('draw');
  }
  await expect(evenOpening(engine, TicTacToe.create(), { plies: 9 })).rejects.toThrow('does not last for 9');
});
