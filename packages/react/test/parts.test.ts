import { GameHistory } from '@gridgames/core';
import { ChancesGraph, Clock, MoveList, Review } from '@gridgames/react';
import { createSession } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';

const render = (component, props) =>
  renderToStaticMarkup(createElement(component, props)).replace(/<style.*?<\/style>/gs, '');
const textOf = (html) =>
  html
    .replace(/<div style[^>]*>/g, '[')
    .replace(/<\/(button|p)>/g, ';')
    .replace(/<[^>]*>/g, '');

test('a move list has each variation after the move that it replaces, and comments stay text', () => {
  const line = GameHistory.from(ticTacToe.rules.create(), [4, 0, 8]);
  const history = line.goTo(1).play(1).withMark('??').withComment('<b>').play(0).undo();
  const html = render(MoveList, { history, onSelect() {} });
  expect(textOf(html)).toBe('1. b2;2. a1;[2. b1??;&lt;b&gt;;3. a1;3. c3;');
  expect(html.match(/<button[^>]*tabindex="0"[^>]*>/g)).toEqual([
    expect.stringMatching(/aria-current="true".*blunder/),
  ]);
});

test("a graph fills in from the left, in the players' colours, and says the chances in words", () => {
  const pieces = ticTacToe.pieces[0];
  const html = render(ChancesGraph, { chances: [0.5, 1, 0], length: 4, pieces, index: 1, onSelect() {} });
  expect(html).toContain(`points="0,100 0.00,50.00 25.00,6.00 50.00,94.00 50,100" fill="${pieces[0].color}"`);
  expect(html).toContain('aria-valuetext="Move 1: X 100%"');
});

test('a clock shows the time left, and a game without clocks has none', () => {
  const session = createSession(ticTacToe, { clock: { initialMs: 90_000 } });
  expect(textOf(render(Clock, { session, player: 2 }))).toBe('1:30');
  session.dispose();
  expect(render(Clock, { session: createSession(ticTacToe), player: 2 })).toBe('');
});

test('a finished review shows the position before the decisive mistake, with both moves marked', async () => {
  const session = createSession(ticTacToe, { from: ticTacToe.rules.fromNotation('a1 c3 c1 b1 a3 a2 b2') });
  session.review();
  await session.idle();
  const html = render(Review, { session });
  expect(html).toContain('O to move. X: a1. b2: marked, !. c3: marked, ?.');
  expect(textOf(html)).toContain('2. c3?? Blunder');
  session.dispose();
});
