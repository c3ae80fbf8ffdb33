import type { BoardLook } from '@gridgames/core';
import type { ConnectFour } from './connect-four';

export const LOOK: BoardLook<ConnectFour> = {
  title: 'Connect Four',
  moveKind: 'column',
  pieces: [
    [
      { name: 'red', symbol: 'R', shape: 'disc', color: '#f43f3f' },
      { name: 'yellow', symbol: 'Y', shape: 'ring', color: '#facc15' },
    ],
    [
      { name: 'green', symbol: 'G', shape: 'disc', color: '#3fcf4a' },
      { name: 'blue', symbol: 'B', shape: 'ring', color: '#38c6f8' },
    ],
  ],
  boardStyle: 'holes',
};
