import type { GameDefinition, Piece } from '@gridgames/core';
import { settings } from '../../storage/settings';
import { hasColor, paint } from '../paint';
import type { Color } from './canvas';

/** Why a cell stands out. `better` is a hint too. */
export type Tint = 'cursor' | 'last' | 'win' | 'played' | 'better';

export interface Theme extends Readonly<Record<Tint, number>> {
  readonly board: Color;
  readonly lines: Color;
  readonly text: Color;
}

const MARKS = { played: 167, better: 41 };

const THEMES: Readonly<Record<GameDefinition['boardStyle'], Theme>> = {
  holes: { ...MARKS, board: 26, lines: 17, text: 255, cursor: 60, last: 75, win: 231, played: 213 },
  squares: { ...MARKS, board: 29, lines: 22, text: 194, cursor: 74, last: 172, win: 172, better: 83 },
  points: { ...MARKS, board: 179, lines: 94, text: 52, cursor: 74, last: 208, win: 196 },
  lines: { board: null, lines: 243, text: null, cursor: 239, last: 236, win: 58, played: 52, better: 22 },
};
const LIGHT_LINES: Theme = { ...THEMES.lines, cursor: 251, last: 254, win: 229, played: 224, better: 157 };

/** Without colour, what stands on either side of a piece in place of its tint. */
export const BRACKETS: Readonly<Record<Tint, string>> = {
  cursor: '[]',
  last: '()',
  win: '**',
  played: '??',
  better: '{}',
};

export function themeOf({ boardStyle }: GameDefinition): Theme {
  return boardStyle === 'lines' && settings.current.background === 'light' ? LIGHT_LINES : THEMES[boardStyle];
}

/** Without colour or blocks, a letter tells the sides apart better than any shape. */
export const usesLetters = () => !hasColor || settings.current.ascii;

/** Whether a piece is written, as X and O are, and is no disc. */
export const isMark = (piece: Piece) => piece.symbol === piece.name;

/** The nearest colour in the palette's cube. */
export function colorOf({ color }: Piece): number {
  const step = (at: number) =>
    Math.max(0, Math.round((Number.parseInt(color.slice(at, at + 2), 16) - 55) / 40));
  return 16 + 36 * step(1) + 6 * step(3) + step(5);
}

export function glyphOf(piece: Piece): string {
  return usesLetters() || isMark(piece) ? piece.symbol : '●';
}

/** A piece as it looks on the board, to stand beside its owner's name. */
export function swatch(game: GameDefinition, piece: Piece): string {
  const { board } = themeOf(game);
  return (board === null ? paint : paint.bgAnsi256(board))
    .ansi256(colorOf(piece))
    .bold(` ${glyphOf(piece)} `);
}
