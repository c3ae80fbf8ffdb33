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

/** How a screen takes input. */
export interface Controls {
  /** `isRepeat` is known only while the terminal reports releases. `usKey` is the key in that place on a US layout. */
  press(key: Key, isRepeat: boolean, usKey: Key): void;
  /** A screen that has this is told of releases, where the terminal can report them. */
  release?(key: Key, usKey: Key): void;
  /** A screen that has this takes the mouse, at the cost of selecting text with it. */
  click?(x: number, y: number): void;
  /** A screen that has this gets pasted text whole, and not key by key. */
  paste?(text: string): void;
  /** Whether `?` is typed, and opens no help. */
  readonly takesText?: boolean;
  help(): Help;
  /** The help has covered it, the window has lost the keyboard, or the app is about to be stopped. */
  suspend?(): void;
  /** It is on show again. */
  resume?(): void;
  /** Whole frames, in place of what Ink draws. */
  lines?(size: Size): string[];
}

/** A screen that runs in real time. It is no Ink component, since Ink takes most of a frame at 60 Hz to lay one out. */
export interface Screen extends Controls {
  lines(size: Size): string[];
  /** Stops its timers and searches, and saves what is unsaved. */
  close(): void;
}

/** What such a screen may ask of the app. */
export interface Shell {
  readonly reportsReleases: boolean;
  /** For changes that no key caused. */
  redraw(): void;
}
