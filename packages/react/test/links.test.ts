import { connectFour } from '@gridgames/connect-four/definition';
import { createRandom, GameHistory } from '@gridgames/core';
import { othello } from '@gridgames/othello/definition';
import { readLink, writeLink } from '@gridgames/react';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, test } from 'vitest';

function playOn(history, plies, random) {
  let played = history;
  for (let left = plies; left > 0 && !played.current.outcome; left--)
    played = played.play(random.pick(played.current.legalMoves()));
  return played;
}

test.each([
  [connectFour, {}],
  [connectFour, { rows: 8, cols: 12, connect: 5 }],
  [othello, {}],
  [othello, { size: 4 }],
  [ticTacToe, { misere: true }],
  [gomoku, {}],
  [renju, {}],
])('a link gives back any game, position or tree (%#)', (game, options) => {
  const random = createRandom(1);
  for (let round = 0; round < 8; round++) {
    const line = playOn(
      GameHistory.from(game.rules.create({ ...game.presets, ...options })),
      random.int(70),
      random,
    );
    const earlier = line.goTo(random.int(line.index + 1));
    const position = GameHistory.from(game.rules.fromKey(line.current.key()));
    const tree = playOn(earlier, 3, random).withComment('Größer & 😀 #1');
    for (const history of [line, earlier, position, playOn(position, 4, random), tree]) {
      const names = ['A&B=#', '李 +'];
      const read = readLink(
        game,
        new URL(`https://example.com/#?${writeLink(game, { history, names })}`).hash.slice(2),
      );
      expect([read.history.toJSON(), read.names]).toEqual([history.toJSON(), names]);
    }
  }
});

test('a link may be written by hand, and a bad one says why', () => {
  expect(readLink(othello, 'moves=F5d6,C3').history.current.toNotation()).toBe('f5d6c3');
  expect(readLink(othello, 'utm_source=mail')).toBe(null);
  expect(() => readLink(othello, 'moves=f5+a1')).toThrow('Move 2');
  expect(() => readLink(othello, 'tree=eyJnYW1l')).toThrow('cut short');
  expect(() => readLink(othello, `position=${connectFour.rules.create().key()}`)).toThrow(
    expect.objectContaining({ name: 'GameError' }),
  );
});
