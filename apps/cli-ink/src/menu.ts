import { choose, type Dialogue } from './dialogue';
import { BOARD_GAMES } from './games';
import type { BoardGame } from './games/board-game';

export const TETRIS = { name: 'tetris', title: 'Tetris', summary: 'Clear rows of falling blocks' } as const;

export function* askGame(): Dialogue<BoardGame | 'tetris' | 'quit'> {
  const choices = [...BOARD_GAMES, TETRIS].map(({ name, title, summary }) => ({
    value: name,
    label: title,
    about: summary,
  }));
  const name = yield* choose('What would you like to play?', [...choices, { value: 'quit', label: 'Quit' }]);
  return BOARD_GAMES.find((game) => game.name === name) ?? (name as 'tetris' | 'quit');
}
