// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over the picture in equal squares
// biome-ignore-all lint/a11y/useFocusableInteractive: each cell's button takes the focus
import type { Coord } from '@gridgames/core';
import type { BoardDrawing } from '@gridgames/core/svg';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import type { CellState } from './cell-states';

interface CellsProps {
  readonly rows: readonly (readonly CellState[])[];
  readonly drawing: BoardDrawing;
  readonly label: string;
  readonly disabled: boolean;
  /** Shown where the move that is pointed at would land. */
  readonly preview: ReactNode;
  onChoose(move: unknown): void;
}

const STEPS: Readonly<Record<string, readonly [rows: number, cols: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A second tap this soon, on the same cell or this near, is the rest of a double tap and not the other player's move. */
const DOUBLE_TAP = { ms: 400, pixels: 12 };

function isDoubleTap(first: MouseEvent | null, second: MouseEvent): boolean {
  // A click that a key made has no count.
  if (!first || second.detail === 0 || second.timeStamp - first.timeStamp > DOUBLE_TAP.ms) return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.target === first.target || distance < DOUBLE_TAP.pixels;
}

const clamp = (index: number, length: number) => Math.max(0, Math.min(length - 1, index));
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(3)}%`;

/** A clear button over each cell of the picture. They are one stop for Tab, and the arrow keys move among them. */
export function Cells({ rows, drawing, label, disabled, preview, onChoose }: CellsProps) {
  const cols = rows[0]!.length;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Coord>({ row: rows.length >> 1, col: cols >> 1 });
  const [pointedAt, setPointedAt] = useState<unknown>(null);
  const lastClick = useRef<MouseEvent>(null);
  // Clamped when it is read, since the board may have shrunk.
  const indexOf = (row: number, col: number) => clamp(row, rows.length) * cols + clamp(col, cols);

  function moveCursor(event: KeyboardEvent, { row, col }: Coord): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    grid.current!.querySelectorAll('button')[indexOf(row + step[0], col + step[1])]!.focus();
  }

  function click(event: MouseEvent, move: unknown): void {
    if (disabled || isDoubleTap(lastClick.current, event)) return;
    lastClick.current = event;
    onChoose(move);
  }

  const button = ({ row, col, move, isTarget, description }: CellState) => (
    <div role="gridcell" key={col}>
      <button
        type="button"
        aria-label={description}
        // Not `disabled`, which would throw the focus away whenever the opponent is to move.
        aria-disabled={disabled}
        tabIndex={indexOf(row, col) === indexOf(cursor.row, cursor.col) ? 0 : -1}
        onClick={(event) => click(event, move)}
        onKeyDown={(event) => moveCursor(event, { row, col })}
        onFocus={(event) => {
          setCursor({ row, col });
          if (event.target.matches(':focus-visible')) setPointedAt(move);
        }}
        onBlur={() => setPointedAt(null)}
        onPointerEnter={() => setPointedAt(move)}
        onPointerLeave={() => setPointedAt(null)}
      >
        {isTarget && move === pointedAt && preview}
      </button>
    </div>
  );

  const { cells, width, height } = drawing;
  const area = {
    left: percent(cells.x, width),
    top: percent(cells.y, height),
    width: percent(cells.width, width),
    height: percent(cells.height, height),
  };
  return (
    <div role="grid" aria-label={label} ref={grid} style={area}>
      {rows.map((cells) => (
        <div role="row" key={cells[0]!.row}>
          {cells.map(button)}
        </div>
      ))}
    </div>
  );
}
