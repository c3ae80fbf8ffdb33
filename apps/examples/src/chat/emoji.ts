import type { Player } from '@gridgames/core';
import type { BoardPosition } from '../board-games';

/** For each game: an empty cell, player 1 and player 2. */
const CELLS: Record<string, readonly [string, string, string]> = {
  'connect-four': ['⚪', '🔴', '🟡'],
  tictactoe: ['⬜', '❌', '⭕'],
  othello: ['🟩', '⚫', '⚪'],
};
const LEGAL_MOVE = '🟨';
const CORNER = '⬛';

const digit = (index: number) => `${index + 1}\uFE0F\u20E3`;
// Two of these letters side by side would turn into a flag, hence the zero-width space.
const letter = (index: number) => `${String.fromCodePoint(0x1f1e6 + index)}\u200B`;

export function emojiOf(position: BoardPosition, player: Player | null): string {
  return CELLS[position.game]![player ?? 0];
}

/** Emoji all have one width, so the board lines up in a proportional font. */
export function drawBoard(position: BoardPosition): string {
  const isMarked = (row: number, col: number) =>
    position.game === 'othello' && position.canPlay(position.moveAt(row, col));
  const rows = position.grid
    .toRows()
    .map((cells, row) =>
      cells.map((cell, col) => (isMarked(row, col) ? LEGAL_MOVE : emojiOf(position, cell))).join(''),
    );
  const heading = (label: (col: number) => string) =>
    Array.from({ length: position.grid.cols }, (_, col) => label(col)).join('');

  if (position.game === 'connect-four') return [heading(digit), ...rows].join('\n');
  return [CORNER + heading(letter), ...rows.map((cells, row) => digit(row) + cells)].join('\n');
}
