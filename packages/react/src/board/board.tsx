import {
  type AnyPosition,
  type BoardLook,
  type GameError,
  type GridPosition,
  isGameError,
  type MoveOf,
} from '@gridgames/core';
import { checkList, type DrawingOptions, defaultPieces, drawBoard, drawPiece } from '@gridgames/core/svg';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { cellStates } from './cell-states';
import { Cells } from './cells';
import { boardText, cellName, lastMoveText } from './descriptions';
import { Picture, variableColors } from './picture';
import { STYLES } from './styles';

/** The props of {@link Board}. Those for what it shows, such as `marks` and `labels`, are the options of `toSvg`. */
export interface BoardProps<P extends GridPosition<P>> extends DrawingOptions<MoveOf<P>> {
  /** The game's definition, such as `connectFour`. */
  readonly game: BoardLook<P>;
  readonly position: P;
  /** Called with each legal move that is chosen. Without it, the board is only a picture. */
  onMove?(move: MoveOf<P>): void;
  /** Called instead when the rules refuse the move. The error's message says why: "Column 4 is full." */
  onIllegalMove?(error: GameError): void;
  /** Takes no move for now, but keeps the keyboard's place: for the opponent's turn. */
  readonly disabled?: boolean;
  /** Whether to tell a screen reader of each move. True unless given; turn it off where a status line does. */
  readonly announce?: boolean;
  readonly className?: string;
  readonly style?: CSSProperties;
}

/** Whether the last piece is one that the board did not show before. After an undo, or at first, it is not. */
function useIsLastPieceNew({ grid, lastPlaced }: AnyPosition, key: string): boolean {
  const [seen, setSeen] = useState({ key, grid, isNew: false });
  if (seen.key !== key) {
    const { row, col } = lastPlaced ?? { row: -1, col: -1 };
    setSeen({ key, grid, isNew: seen.grid.contains(row, col) && !seen.grid.at(row, col) });
  }
  return seen.isNew;
}

/** A board for any board game, played by mouse, touch, keyboard or screen reader. It is drawn as `toSvg` draws it, and takes every rule from the position. */
export function Board<P extends GridPosition<P>>(props: BoardProps<P>): ReactNode {
  // Inside, every game is the same. The types are for the caller.
  const {
    game,
    position,
    onMove,
    onIllegalMove,
    disabled = false,
    announce = true,
    className,
    style,
    ...given
  } = props as unknown as BoardProps<AnyPosition>;
  const { coordinates, lastMove, legalMoves, pieces = defaultPieces(game) } = given;
  const canMove = onMove !== undefined && !disabled && !position?.outcome;
  const colors = variableColors(game, pieces, given.colors);
  const notes = { marks: checkList('marks', given.marks), labels: checkList('labels', given.labels) };
  const showsLegalMoves = onMove && !canMove ? false : legalMoves;
  const drawing = drawBoard(game, position, {
    ...notes,
    coordinates,
    lastMove,
    legalMoves: showsLegalMoves,
    pieces,
    colors,
  });
  const scene = { game, position, pieces };
  const { rows, otherMoves } = cellStates(scene, notes, canMove);
  const isFalling = useIsLastPieceNew(position, position.key()) && game.moveKind === 'column';

  function choose(move: unknown): void {
    try {
      position.play(move);
    } catch (error) {
      if (!isGameError(error)) throw error;
      onIllegalMove?.(error);
      return;
    }
    onMove?.(move);
  }

  function describe(): string {
    const cells = rows.flat();
    const noted = cells.filter((cell) => cell.notes.length > 0);
    const notes = noted.map((cell) => ` ${cellName(scene, cell)}: ${cell.notes.join(', ')}.`);
    return boardText(scene, drawing.title, cells) + notes.join('');
  }

  const shape = { '--gridgames-shape': (drawing.width / drawing.height).toFixed(4) };
  const fall = isFalling && position.lastPlaced ? { '--gridgames-fall': position.lastPlaced.row + 1 } : null;
  return (
    <div
      className={['gridgames-board', fall && 'gridgames-falling', className].filter(Boolean).join(' ')}
      style={{ ...shape, ...fall, ...style } as CSSProperties}
    >
      <style href="gridgames-board" precedence="gridgames">
        {STYLES}
      </style>
      <Picture drawing={drawing} label={onMove ? undefined : describe()} />
      {onMove && (
        <Cells
          rows={rows}
          drawing={drawing}
          label={`${game.title} board. Arrow keys move, and Enter plays.`}
          disabled={!canMove}
          preview={<Picture drawing={drawPiece(game, position.turn, { pieces, colors })} />}
          onChoose={choose}
        />
      )}
      {otherMoves.length > 0 && (
        <div className="gridgames-other-moves">
          {otherMoves.map((move) => (
            <button key={position.formatMove(move)} type="button" onClick={() => choose(move)}>
              {position.formatMove(move).replace(/^./, (first) => first.toUpperCase())}
            </button>
          ))}
        </div>
      )}
      {announce && (
        <div className="gridgames-announcement" aria-live="polite">
          {lastMoveText(scene, drawing.title)}
        </div>
      )}
    </div>
  );
}
