import type { Coord, Tokens } from '@gridgames/core';
import { type CSSProperties, type KeyboardEvent, useRef, useState } from 'react';
import type { BoardPosition } from '../../src/board-games';
import { nameCell, playsColumns } from './wording';
import './board.css';

interface BoardProps {
  position: BoardPosition;
  tokens: Tokens;
  canMove: boolean;
  /** A move to point out. */
  hint: unknown;
  onMove(move: unknown): void;
}

const STEPS: Record<string, readonly [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const range = (length: number) => Array.from({ length }, (_, index) => index);
const clamp = (index: number, length: number) => Math.max(0, Math.min(length - 1, index));

/** Any of the board games. It knows only GridPosition; the style sheet gives each game its look. */
export function Board({ position, tokens, canMove, hint, onMove }: BoardProps) {
  const { grid } = position;
  const indexOf = ({ row, col }: Coord) => row * grid.cols + col;
  const cells = useRef<HTMLFieldSetElement>(null);
  // The board is one stop for Tab, and the arrow keys move within it.
  const [cursor, setCursor] = useState(indexOf({ row: grid.rows >> 1, col: grid.cols >> 1 }));
  const [pointedAt, setPointedAt] = useState<unknown>(null);

  // A position is immutable, so trying a move is the way to learn where its piece would land.
  const landings = new Set(
    canMove ? position.legalMoves().map((move) => indexOf(position.play(move).lastPlaced!)) : [],
  );
  const winning = new Set(position.winningCells().map(indexOf));
  const last = position.lastPlaced && indexOf(position.lastPlaced);

  function moveCursor(event: KeyboardEvent, { row, col }: Coord): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = indexOf({ row: clamp(row + step[0], grid.rows), col: clamp(col + step[1], grid.cols) });
    cells.current!.querySelectorAll('button')[next]!.focus();
  }

  function drawCell(cell: Coord) {
    const index = indexOf(cell);
    const owner = grid.at(cell.row, cell.col);
    const move = position.moveAt(cell.row, cell.col);
    const isLegal = landings.has(index);
    const marks = Object.entries({
      legal: isLegal,
      hint: isLegal && move === hint,
      last: index === last,
      winning: winning.has(index),
    }).flatMap(([mark, applies]) => (applies ? [mark] : []));

    return (
      <button
        key={index}
        type="button"
        className={['cell', ...marks].join(' ')}
        style={{ '--row': cell.row } as CSSProperties}
        aria-label={[nameCell(position, cell), owner ? tokens[owner].name : 'empty', ...marks].join(', ')}
        aria-disabled={!canMove}
        tabIndex={index === cursor ? 0 : -1}
        onClick={() => onMove(move)}
        onKeyDown={(event) => moveCursor(event, cell)}
        onFocus={(event) => {
          setCursor(index);
          if (event.target.matches(':focus-visible')) setPointedAt(move);
        }}
        onBlur={() => setPointedAt(null)}
        onPointerEnter={() => setPointedAt(move)}
        onPointerLeave={() => setPointedAt(null)}
      >
        {owner && <span className="piece" data-player={owner} />}
        {isLegal && move === pointedAt && <span className="piece preview" data-player={position.turn} />}
      </button>
    );
  }

  const byColumn = playsColumns(position);
  return (
    <div className="board" style={{ '--rows': grid.rows, '--cols': grid.cols } as CSSProperties}>
      <div className="column-names" aria-hidden="true">
        {range(grid.cols).map((col) => (
          <span key={col}>{byColumn ? col + 1 : String.fromCharCode(97 + col)}</span>
        ))}
      </div>
      <div className="row-names" aria-hidden="true">
        {!byColumn && range(grid.rows).map((row) => <span key={row}>{row + 1}</span>)}
      </div>
      <div className="frame">
        <fieldset ref={cells} className="cells" aria-label="Board. Arrow keys move, and Enter plays.">
          {range(grid.rows).flatMap((row) => range(grid.cols).map((col) => drawCell({ row, col })))}
        </fieldset>
      </div>
    </div>
  );
}
