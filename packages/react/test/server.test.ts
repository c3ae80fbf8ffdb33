import { connectFour } from '@gridgames/connect-four/definition';
import { boardToSvg } from '@gridgames/core/svg';
import { othello } from '@gridgames/othello/definition';
import { Board, PieceIcon, useSession } from '@gridgames/react';
import { createSession } from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';

const render = (component, props) => renderToString(createElement(component, props));
const labelsOf = (html) => [...html.matchAll(/aria-label="([^"]*)"/g)].map(([, label]) => label);

/** A picture's tags and attributes, with each CSS variable as its fallback. */
function shapesOf(svg) {
  const plain = svg
    .replace(/var\(--gridgames-\w+, ([^)]*)\)/g, '$1')
    .replace(/\d+\.\d+/g, (number) => +(+number).toFixed(2));
  return [...plain.matchAll(/<((?:g|rect|circle|path|text) [^>]*?)\/?>([^<]*)/g)].map(
    ([, tag, text]) => tag + text,
  );
}

test.each([
  [connectFour, '45566767177'],
  [othello, 'f5d6'],
  [ticTacToe, 'b2 a2 a1 c1 c3'],
  [gomoku, 'h8 h9'],
])('a board has the shapes of toSvg (%#)', (game, moves) => {
  const position = game.rules.fromNotation(moves, game.presets);
  const options = { marks: [1], labels: [[2, '<b>']], colors: { win: 'teal' } };
  const expected = shapesOf(boardToSvg(game, position, options));
  expect(expected.length).toBeGreaterThan(15);
  expect(shapesOf(render(Board, { game, position, ...options }))).toEqual(expected);
});

test('without onMove it has no buttons, and describes itself', () => {
  const position = ticTacToe.rules.fromNotation('b2 a1 c1');
  const html = render(Board, { game: ticTacToe, position, marks: [6], labels: [[6, 'best']] });
  expect(html).not.toContain('<button');
  expect(labelsOf(html)).toEqual([
    'X played c1. Tic-tac-toe: O to move. X: c1; b2. O: a1. a3: marked, best.',
  ]);
});

test("each cell's button says all that the picture shows", () => {
  const position = connectFour.rules.fromNotation('11', { rows: 2, cols: 2 });
  const game = { ...connectFour, forbiddenMoves: () => [1] };
  const props = { game, position, pieces: game.pieces[1], labels: new Map([[1, 0]]), onMove() {} };
  expect(labelsOf(render(Board, props)).slice(1)).toEqual([
    'column 1, row 2, blue, last',
    'column 2, row 2, empty',
    'column 1, row 1, green',
    'column 2, row 1, empty, legal, forbidden, 0',
  ]);
});

test("useSession renders a session's state", () => {
  const session = createSession(othello);
  session.play(37);
  const Turn = () => createElement(PieceIcon, { game: othello, player: useSession(session).position.turn });
  expect(labelsOf(render(Turn))).toEqual(['white']);
});
