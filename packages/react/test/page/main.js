// Renders a board to text as a server would, and hydrates it. The query has the game's id and its moves.
import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import { Board } from '@gridgames/react';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { createElement, useEffect, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';

const query = new URLSearchParams(location.search);
const game = [connectFour, othello, gomoku, ticTacToe].find(({ id }) => id === query.get('game'));

function App() {
  const [position, setPosition] = useState(() =>
    game.rules.fromNotation(query.get('moves') ?? '', game.presets),
  );
  const [error, setError] = useState('');
  const [disabled, setDisabled] = useState(false);
  useEffect(() => void Object.assign(window, { setDisabled }), []);
  const onMove = (move) => setPosition(position.play(move));
  return createElement(
    'main',
    null,
    createElement('h1', null, game.title),
    createElement(Board, {
      game,
      position,
      disabled,
      onMove,
      onIllegalMove: ({ message }) => setError(message),
    }),
    createElement('output', null, error || position.toNotation()),
  );
}

const root = document.getElementById('root');
root.innerHTML = renderToString(createElement(App));
hydrateRoot(root, createElement(App));
