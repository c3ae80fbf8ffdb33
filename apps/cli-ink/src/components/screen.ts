import type { ReactNode } from 'react';
import type { Key } from '../terminal/keys';

/** The room that a screen may fill, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** What `?` shows. */
export interface Help {
  readonly keys: Readonly<Record<string, string>>;
  readonly notes?: readonly string[];
}

/**
 * A screen keeps its own state, and React only draws it. Several keys can arrive between two
 * renders, and each must meet the state, and the screen, that the one before it left.
 */
export interface Screen {
  /** `isRepeat` is known only while the terminal reports releases. `usKey` is the key in that place on a US layout. */
  press(key: Key, isRepeat: boolean, usKey: Key): void;
  /** A screen that has this is told of releases, where the terminal can report them. */
  release?(key: Key, usKey: Key): void;
  /** A screen that has this takes the mouse, at the cost of selecting text with it. */
  click?(x: number, y: number): void;
  view?(size: Size): ReactNode;
  /** In place of `view`, for a screen that runs in real time: Ink takes most of a frame at 60 Hz to lay one out. */
  lines?(size: Size): string[];
  help(): Help;
  /** It has been covered, the window has lost the keyboard, or the app is about to be stopped. */
  suspend?(): void;
  /** Stops its timers and searches, and saves what is unsaved. */
  close?(): void;
}

/** What a screen may ask of the app. */
export interface Shell {
  readonly reportsReleases: boolean;
  /** Closes whatever is open, and shows this. */
  show(screen: Screen): void;
  /** Shows a screen over the present one, until `uncover`. */
  cover(screen: Screen): void;
  uncover(): void;
  closeAll(): void;
  /** For changes that no key caused. */
  redraw(): void;
  quit(): void;
}
