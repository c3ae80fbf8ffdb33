import type { AnyPosition, GameDefinition, Player } from '@gridgames/core';

/** For each style of board: an empty cell, player 1 and player 2. */
const CELLS: Record<GameDefinition['boardStyle'], readonly [string, string, string]> = {
  holes: ['⚪', '🔴', '🟡'],
  lines: ['⬜', '❌', '⭕'],
  squares: ['🟩', '⚫', '⚪'],
  points: ['🟧', '⚫', '⚪'],
};
const LEGAL_MOVE = '🟨';
const CORNER = '⬛';

/** There is no emoji for a number above ten, so row 11 shows a 1. */
const digit = (index: number) => `${(index + 1) % 10}\uFE0F\u20E3`;
// Two of these letters side by side would turn into a flag, hence the zero-width space.
const letter = (index: number) => `${String.fromCodePoint(0x1f1e6 + index)}\u200B`;

export function emojiOf(game: GameDefinition, player: Player | null): string {
  return CELLS[game.boardStyle][player ?? 0];
}

/** For a service that shows no pictures. Emoji all have one width, so the board lines up in a proportional font. */
export function emojiBoard(game: GameDefinition, position: AnyPosition): string {
  const isMarked = (row: number, col: number) =>
    game.showsLegalMoves && position.canPlay(position.moveAt(row, col));
  const rows = position.grid
    .toRows()
    .map((cells, row) =>
      cells.map((cell, col) => (isMarked(row, col) ? LEGAL_MOVE : emojiOf(game, cell))).join(''),
    );
  const heading = (label: (col: number) => string) =>
    Array.from({ length: position.grid.cols }, (_, col) => label(col)).join('');

  if (game.moveKind === 'column') return [heading(digit), ...rows].join('\n');
  return [CORNER + heading(letter), ...rows.map((cells, row) => digit(row) + cells)].join('\n');
}
