import type { AnyPosition, GameDefinition, Player } from '@gridgames/core';
import { useEffect, useState } from 'react';
import { settings } from '../../storage/settings';

/** One frame of a move under way. */
export interface Motion {
  /** What a cell shows for now; undefined where that is what the position has. */
  at(row: number, col: number): { readonly owner: Player | null; readonly isOnEdge?: boolean } | undefined;
}

const FRAME_MS = 45;
const MAX_FALLING_FRAMES = 6;

function fall(after: AnyPosition): Motion[] {
  const { row: landing, col: column } = after.lastPlaced!;
  const count = Math.min(landing, MAX_FALLING_FRAMES);
  return Array.from({ length: count }, (_, frame) => ({
    at(row, col) {
      if (col !== column || row > landing) return undefined;
      return { owner: row === Math.floor((frame * landing) / count) ? after.grid.at(landing, col) : null };
    },
  }));
}

/** Flips spread outwards from the new piece. */
function flip(before: AnyPosition, after: AnyPosition): Motion[] {
  const placed = after.lastPlaced!;
  const delayOf = (row: number, col: number) => {
    const old = before.grid.at(row, col);
    return old && old !== after.grid.at(row, col)
      ? Math.max(Math.abs(row - placed.row), Math.abs(col - placed.col))
      : 0;
  };
  const longest = Math.max(
    ...before.grid.toRows().flatMap((cells, row) => cells.map((_, col) => delayOf(row, col))),
  );
  return Array.from({ length: longest && longest + 3 }, (_, frame) => ({
    at(row, col) {
      const phase = frame - delayOf(row, col);
      if (delayOf(row, col) === 0 || phase > 2) return undefined;
      return { owner: (phase === 2 ? after : before).grid.at(row, col), isOnEdge: phase > 0 };
    },
  }));
}

function framesBetween(game: GameDefinition, before: AnyPosition, after: AnyPosition): Motion[] {
  const moves = after.moves();
  const isNext =
    before.start === after.start &&
    before.grid.count(null) - after.grid.count(null) === 1 &&
    before.moves().every((move, index) => move === moves[index]);
  if (!isNext || !settings.current.animation) return [];
  return game.moveKind === 'column' ? fall(after) : flip(before, after);
}

/** Plays out each move that follows from the position before it. The game never waits for this. */
export function useMotion(game: GameDefinition, position: AnyPosition): Motion | null {
  const [shown, setShown] = useState({ position, frames: [] as Motion[] });
  if (shown.position !== position)
    setShown({ position, frames: framesBetween(game, shown.position, position) });
  useEffect(() => {
    if (shown.frames.length === 0) return;
    const timer = setTimeout(() => setShown((now) => ({ ...now, frames: now.frames.slice(1) })), FRAME_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown.frames[0] ?? null;
}
