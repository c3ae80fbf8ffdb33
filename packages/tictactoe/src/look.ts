import type { BoardLook, Piece } from '@gridgames/core';
import type { TicTacToe } from './tictactoe';

export const TIC_TAC_TOE_LOOK: BoardLook<TicTacToe> = {
  title: 'Tic-tac-toe',
  moveKind: 'square',
  pieces: [
    [
      { name: 'X', symbol: 'X', shape: 'cross', color: '#d64545' },
      { name: 'O', symbol: 'O', shape: 'ring', color: '#1470cc' },
    ],
  ],
  boardStyle: 'lines',
};

const STONES: readonly [Piece, Piece] = [
  { name: 'black', symbol: 'X', shape: 'disc', color: '#111418' },
  { name: 'white', symbol: 'O', shape: 'ring', color: '#ffffff' },
];

export const GOMOKU_LOOK: BoardLook<TicTacToe> = {
  ...TIC_TAC_TOE_LOOK,
  title: 'Gomoku',
  boardStyle: 'points',
  picturePieces: STONES,
  forbiddenMoves(position) {
    const { rows, cols, renju } = position.options;
    if (!renju || position.outcome) return [];
    return Array.from({ length: rows * cols }, (_, move) => move).filter((move) => position.foulAt(move));
  },
};

export const RENJU_LOOK: BoardLook<TicTacToe> = { ...GOMOKU_LOOK, title: 'Renju', pieces: [STONES] };
