import type { ReactNode } from 'react';
import type { Key } from './keys';

/** The room that a screen may fill, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/**
 * A screen keeps its own state, and React only draws it. Several keys can arrive between two
 * renders, and each must meet the state, and the screen, that the one before it left.
 */
export interface Screen {
  press(key: Key): void;
  view(size: Size): ReactNode;
  /** Stops its timers and searches. */
  close?(): void;
}

/** What a screen may ask of the app. */
export interface Shell {
  show(screen: Screen): void;
  /** For changes that no key caused. */
  redraw(): void;
  quit(): void;
}
