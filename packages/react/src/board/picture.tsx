import type { BoardLook, Piece, Player } from '@gridgames/core';
import {
  type BoardColors,
  type Drawing,
  defaultColors,
  drawPiece,
  mergeColors,
  type Shape,
} from '@gridgames/core/svg';
import { createElement, type ReactNode, type SVGProps } from 'react';

type Look = Pick<BoardLook, 'boardStyle' | 'pieces' | 'picturePieces'>;

/** Each colour as its CSS variable, which falls back on the one given, or on the game's own. */
export function variableColors(
  game: Look,
  pieces?: readonly [Piece, Piece],
  colors?: Partial<BoardColors>,
): Partial<BoardColors> {
  const fallbacks = Object.entries(mergeColors(defaultColors(game, pieces), colors));
  return Object.fromEntries(fallbacks.map(([name, color]) => [name, `var(--gridgames-${name}, ${color})`]));
}

function toElement({ tag, attributes, content, key }: Shape, index: number): ReactNode {
  const children = typeof content === 'string' ? content : content?.map(toElement);
  return createElement(tag, { ...attributes, key: key ?? index }, children);
}

/** A drawing, as wide as its container. With no label, a screen reader passes over it. */
export function Picture({
  drawing,
  label,
  ...props
}: { drawing: Drawing; label?: string } & SVGProps<SVGSVGElement>) {
  return (
    <svg
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
      {...props}
    >
      {drawing.shapes.map(toElement)}
    </svg>
  );
}

/** The props of {@link PieceIcon}. */
export interface PieceIconProps {
  /** The game's definition. */
  readonly game: Look;
  readonly player: Player;
  /** Player 1's and player 2's, as for `Board`. */
  readonly pieces?: readonly [Piece, Piece];
  /** Colours in place of the game's own, as for `Board`. */
  readonly colors?: Partial<BoardColors>;
  readonly className?: string;
}

/** One of a player's pieces, for a status line or a score. It is as high as the text around it, and named for a screen reader. */
export function PieceIcon({ game, player, pieces, colors, className }: PieceIconProps): ReactNode {
  const drawing = drawPiece(game, player, { pieces, colors: variableColors(game, pieces, colors) });
  return <Picture drawing={drawing} label={drawing.title} className={className} width="1em" height="1em" />;
}
