import type { AnyPosition, GameDefinition, Player } from '@gridgames/core';
import { settings } from '../../storage/settings';

/** One frame of a move under way. */
export interface Motion {
  /** What a cell shows for now; undefined where that is what the position has. */
  at(row: number, col: number): { readonly owner: Player | null; readonly isOnEdge?: boolean } | undefined;
}

const FRAME_MS = 45;
const MOST_FALLING_FRAMES = 6;

function fall(after: AnyPosition): Motion[] {
  const { row: landing, col: column } = after.lastPlaced!;
  const count = Math.min(landing, MOST_FALLING_FRAMES);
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

/** Plays out each move that follows from the position before it. The game never waits for this. */
export class Animator {
  private frames: Motion[] = [];
  private shown: AnyPosition | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly game: GameDefinition,
    private readonly redraw: () => void,
  ) {}

  get motion(): Motion | null {
    return this.frames[0] ?? null;
  }

  show(position: AnyPosition): void {
    const before = this.shown;
    const placed = before ? before.grid.count(null) - position.grid.count(null) : 0;
    const isNext = before?.start === position.start && before.moves().length + 1 === position.moves().length;
    this.shown = position;
    // A pass follows at once, and should not cut the move before it short.
    if (isNext && placed === 0) return;
    this.stop();
    if (!isNext || !settings.current.animation) return;
    this.frames = this.game.moveKind === 'column' ? fall(position) : flip(before, position);
    this.timer = setInterval(() => {
      this.frames.shift();
      if (this.frames.length === 0) this.stop();
      this.redraw();
    }, FRAME_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.frames = [];
  }
}
