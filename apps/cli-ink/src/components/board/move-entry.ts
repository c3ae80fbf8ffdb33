import { type AnyPosition, type Coord, type GameDefinition, isGameError } from '@gridgames/core';
import { useState } from 'react';
import { edit, type Key } from '../../terminal/keys';

const ARROWS: Readonly<Record<Key, readonly [rows: number, cols: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

interface Entering {
  readonly game: GameDefinition;
  readonly position: AnyPosition;
  readonly hint?: { readonly move: unknown } | null;
  /** A refusal is on show until this changes. */
  readonly news: () => unknown;
}

/** A move being chosen: the cell that Enter would play, which follows the arrows, what is typed and a hint; and why the last was refused. */
export function useMoveEntry({ game, position, hint, news }: Entering) {
  const { rows, cols } = position.grid;
  const isColumns = game.moveKind === 'column';
  const middle = { row: isColumns ? rows - 1 : (rows - 1) >> 1, col: (cols - 1) >> 1 };
  const [aim, setAim] = useState<Coord>(middle);
  const cell = position.grid.contains(aim.row, aim.col) ? aim : middle;
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<{ text: string; news: unknown } | null>(null);
  const refuse = (why: string) => setRefused({ text: why, news: news() });

  function aimAt(move: unknown): void {
    if (typeof move === 'number')
      setAim({ row: isColumns ? cell.row : Math.floor(move / cols), col: move % cols });
  }

  const [seenHint, setSeenHint] = useState(hint);
  if (hint !== seenHint) {
    setSeenHint(hint);
    if (!text) aimAt(hint?.move);
  }

  function attempt(action: () => void, onError: (message: string) => void): void {
    try {
      action();
    } catch (error) {
      if (!isGameError(error)) throw error;
      onError(error.message);
    }
  }

  return {
    cell,
    text,
    refusal: refused && refused.news === news() ? refused.text : null,
    refuse,
    clear: () => setText(''),
    /** What Enter would play. It throws if what is typed is no move. */
    move: () => (text.trim() ? position.parseMove(text) : position.moveAt(cell.row, cell.col)),
    /** Empties the field and runs this; what the game refuses is put on show. */
    submit(play: () => void): void {
      setText('');
      attempt(play, refuse);
    },
    /** Aims at a cell that was clicked, and gives its move. */
    pick({ row, col }: Coord): unknown {
      aimAt(position.moveAt(row, col));
      return position.moveAt(row, col);
    },
    /** An arrow moves the cursor, and any other key is typed. */
    press(key: Key): void {
      const arrow = ARROWS[key];
      setText(arrow ? '' : edit(text, key));
      if (arrow)
        setAim({ row: (cell.row + arrow[0] + rows) % rows, col: (cell.col + arrow[1] + cols) % cols });
      // Half a move is no error until Enter is pressed.
      else
        attempt(
          () => aimAt(position.parseMove(edit(text, key))),
          () => {},
        );
    },
  };
}
