import type { BoardLook } from '@gridgames/core';
import type { Othello } from './othello';

export const LOOK: BoardLook<Othello> = {
  title: 'Othello',
  moveKind: 'square',
  pieces: [
    [
      { name: 'black', symbol: 'X', shape: 'disc', color: '#111418' },
      { name: 'white', symbol: 'O', shape: 'ring', color: '#ffffff' },
    ],
  ],
  boardStyle: 'squares',
  showsLegalMoves: true,
};
