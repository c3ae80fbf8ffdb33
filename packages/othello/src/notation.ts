import {
  cleanText,
  type DiagramOptions,
  diagramCells,
  diagramWithCoordinates,
  formatSquare,
  type Grid,
  type Player,
  parseSquare,
  splitSquares,
  type Tokens,
} from '@gridgames/core';
import type { OthelloMove } from './othello';

export const TOKENS: Tokens = { 1: { name: 'black', symbol: 'X' }, 2: { name: 'white', symbol: 'O' } };

/** As GTP, GGF and NBoard, Edax, Zebra and xboard write it. Between dashes, Zebra's has more than two. */
const PASS = 'pass|pa|ps|--+|@@@@';

export function parseMove(text: string, size: number): OthelloMove {
  if (new RegExp(`^(?:${PASS})$`).test(cleanText(text))) return 'pass';
  return parseSquare(text, { rows: size, cols: size });
}

export function formatMove(move: OthelloMove, size: number): string {
  return move === 'pass' ? move : formatSquare(move, { rows: size, cols: size });
}

export function splitTranscript(text: string): string[] {
  const withoutScore = text.replace(/\s\d{1,3}-\d{1,3}$/, '');
  return splitSquares(withoutScore, PASS);
}

export function joinTranscript(moves: readonly OthelloMove[], size: number): string {
  const squares = moves.map((move) => (move === 'pass' ? '' : formatMove(move, size))).join('');
  return moves.at(-1) === 'pass' ? `${squares}pa` : squares;
}

export function diagram(grid: Grid<Player>, options?: DiagramOptions): string {
  const cells = diagramCells(grid, options, { ...TOKENS, empty: '.' });
  if (options?.coordinates === false) return cells.map((row) => row.join(' ')).join('\n');
  return diagramWithCoordinates(cells, (col) => formatSquare(col, grid).charAt(0), { numberRows: true });
}
