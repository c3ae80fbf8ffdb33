import { type Coord, isGameError } from '@gridgames/core';
import type { SessionState } from '@gridgames/session';
import { useState } from 'react';
import type { Key } from '../../terminal/keys';

const ARROWS: Readonly<Record<Key, readonly [rows: number, cols: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The cell that Enter would play. It follows the arrows, a move that is being typed, and a hint. */
export function useCursor({ game, position, hint }: SessionState, isTyping: boolean) {
  const { rows, cols } = position.grid;
  const isColumns = game.moveKind === 'column';
  const [cell, setCell] = useState<Coord>({
    row: isColumns ? rows - 1 : (rows - 1) >> 1,
    col: (cols - 1) >> 1,
  });

  function aimAt(move: unknown): void {
    if (typeof move === 'number')
      setCell({ row: isColumns ? cell.row : Math.floor(move / cols), col: move % cols });
  }

  const [seenHint, setSeenHint] = useState(hint);
  if (hint !== seenHint) {
    setSeenHint(hint);
    if (!isTyping) aimAt(hint?.move);
  }

  return {
    cell,
    aimAt,
    /** Whether the key was an arrow. */
    steer(key: Key): boolean {
      const arrow = ARROWS[key];
      if (arrow)
        setCell({ row: (cell.row + arrow[0] + rows) % rows, col: (cell.col + arrow[1] + cols) % cols });
      return arrow !== undefined;
    },
    follow(text: string): void {
      try {
        aimAt(position.parseMove(text));
      } catch (error) {
        // Half a move is no error until Enter is pressed.
        if (!isGameError(error)) throw error;
      }
    },
  };
}
