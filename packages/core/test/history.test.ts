import { GameHistory } from '@gridgames/core';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Nim } from './nim';

test('a history behaves as a list of moves with a cursor', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('play', 'play', 'undo', 'redo', 'goTo'), fc.nat()), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(steps, (script) => {
      let history = GameHistory.from(new Nim(1000));
      let moves = [];
      let index = 0;
      for (const [step, n] of script) {
        if (step === 'play') moves = [...moves.slice(0, index++), (n % 3) + 1];
        if (step === 'undo') index = Math.max(index - 1, 0);
        if (step === 'redo') index = Math.min(index + 1, moves.length);
        if (step === 'goTo') index = n % (moves.length + 1);
        history = history[step]({ play: moves.at(-1), goTo: index }[step]);
        expect(history).toMatchObject({ moves, index, canUndo: index > 0, canRedo: index < moves.length });
        expect(history.current.stones).toBe(moves.slice(0, index).reduce((left, take) => left - take, 1000));
      }
    }),
  );
});

test("undo for a player takes back the other's reply too", () => {
  const history = GameHistory.from(new Nim(20), [1, 2, 3, 1]);
  expect(history.undo(1).index).toBe(2);
  expect(history.undo(2).index).toBe(3);
  expect(history.goTo(1).undo(2).index).toBe(1);
});

test('a very long game needs no deep recursion', () => {
  const history = GameHistory.from(new Nim(300_000), Array(200_000).fill(1));
  expect(history.goTo(0).moves).toHaveLength(200_000);
});

test('a frozen history works', () => {
  expect(Object.freeze(GameHistory.from(new Nim(9), [2])).moves).toEqual([2]);
});

test('a bad start, move or index is refused', () => {
  expect(refusal(() => GameHistory.from('4453'))).toMatch(/start must be a position/);
  expect(refusal(() => GameHistory.from(new Nim(9), null))).toMatch(/moves must be a list/);
  expect(refusal(() => GameHistory.from(new Nim(9), [1, 7]))).toBe('off-board: Move 2: Take 1 to 3 stones.');
  for (const index of [-1, 2, 0.5, '0']) {
    expect(refusal(() => GameHistory.from(new Nim(9), [1]).goTo(index))).toMatch(/index .* from 0 to 1/);
  }
});
