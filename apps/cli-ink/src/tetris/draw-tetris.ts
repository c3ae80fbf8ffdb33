import {
  BOARD_WIDTH,
  type Cell,
  cellsOf,
  type Piece,
  type PieceType,
  type Tetris,
  type TetrisState,
  VISIBLE_HEIGHT,
} from '@gridgames/tetris';
import { paint } from '../screens/paint';
import type { Size } from '../screens/screen';
import { MODE_CHOICES } from './modes';

const LEFT_WIDTH = 14;
const NEXT_WIDTH = 12;
const WELL_WIDTH = BOARD_WIDTH * 2;
/** The rows in view, one above them for the top of a new piece, and the floor. */
export const TETRIS_SIZE: Size = { columns: 50, rows: VISIBLE_HEIGHT + 2 };

/** The usual colours, in shades that show on dark and light backgrounds alike. */
const COLORS: Readonly<Record<Cell, number>> = {
  I: 44,
  O: 184,
  T: 134,
  L: 208,
  J: 63,
  S: 34,
  Z: 160,
  G: 245,
};

const KEYS = [
  ['←→', 'move'],
  ['↓', 'soft drop'],
  ['Space', 'hard drop'],
  ['↑ X', 'turn right'],
  ['Z', 'turn left'],
  ['C', 'hold'],
  ['P', 'pause'],
  ['R', 'restart'],
  ['Q Esc', 'leave'],
] as const;

const block = (cell: Cell) => paint.ansi256(COLORS[cell])('██');

function covers(piece: Piece | null): (x: number, y: number) => boolean {
  const cells = piece ? cellsOf(piece) : [];
  return (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
}

/** Two lines, eight wide. */
function preview(type: PieceType | null | undefined, isAvailable = true): string[] {
  const isFilled = covers(type ? { type, orientation: 'north', x: 1, y: 0 } : null);
  return [1, 0].map((y) =>
    [0, 1, 2, 3].map((x) => (isFilled(x, y) ? block(isAvailable ? type! : 'G') : '  ')).join(''),
  );
}

/** The time played; or left, where the mode has a limit. A finished sprint shows its hundredths. */
export function clockText({ timeMs, goal, state }: Tetris): string {
  const seconds = goal.timeMs ? Math.ceil((goal.timeMs - timeMs) / 1000) : Math.floor(timeMs / 1000);
  const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');
  const fraction = state.endReason === 'lines' ? `.${twoDigits((timeMs % 1000) / 10)}` : '';
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}${fraction}`;
}

function leftPanel(game: Tetris, isPaused: boolean): string[] {
  const { state, goal } = game;
  const figures = {
    Score: state.score,
    Lines: goal.lines ? `${state.lines}/${goal.lines}` : state.lines,
    Level: state.level,
    Pieces: state.piecesPlaced,
    Time: clockText(game),
  };
  const text = (words: string | number) => ` ${words}`.padEnd(LEFT_WIDTH);
  return [
    paint.bold(text(MODE_CHOICES.find(({ value }) => value === game.options.mode)!.label)),
    text(''),
    paint.dim(text('Hold')),
    ...preview(isPaused ? null : state.hold, state.canHold).map(
      (line) => ` ${line}${' '.repeat(LEFT_WIDTH - 9)}`,
    ),
    ...Object.entries(figures).flatMap(([name, value]) => [
      text(''),
      paint.dim(text(name)),
      paint.bold(text(value)),
    ]),
  ];
}

function banner({ status, endReason }: TetrisState, isPaused: boolean): string[] {
  if (isPaused) return ['', 'Paused', '', 'P to go on', ''];
  if (status === 'playing') return [];
  const verdict = status === 'topped-out' ? 'Game over' : endReason === 'time' ? "Time's up" : 'Finished!';
  return ['', verdict, '', 'R to play again', ''];
}

function well(state: TetrisState, isPaused: boolean): string[] {
  const { board, piece } = state;
  const [isPiece, isGhost] = [covers(piece), covers(state.ghost)];
  const cell = (x: number, y: number) => {
    if (isPaused) return '  ';
    const filled = isPiece(x, y) ? piece!.type : board.at(x, y);
    if (filled) return block(filled);
    if (isGhost(x, y)) return paint.ansi256(COLORS[piece!.type])('░░');
    return y < VISIBLE_HEIGHT ? paint.dim(' .') : '  ';
  };
  const rows = Array.from({ length: VISIBLE_HEIGHT + 1 }, (_, row) =>
    Array.from({ length: BOARD_WIDTH }, (_, x) => cell(x, VISIBLE_HEIGHT - row)).join(''),
  );
  const centred = (text: string) =>
    paint.bold(text.padStart((WELL_WIDTH + text.length) / 2).padEnd(WELL_WIDTH));
  const message = banner(state, isPaused).map(centred);
  rows.splice((rows.length - message.length) / 2, message.length, ...message);
  return [
    ...rows.map((row, index) => (index === 0 ? ` ${row} ` : `│${row}│`)),
    `└${'─'.repeat(WELL_WIDTH)}┘`,
  ];
}

/** The whole screen. A pause hides the pieces, so that it gives no time to plan. */
export function drawTetris(game: Tetris, isPaused: boolean): string[] {
  const { state } = game;
  const left = leftPanel(game, isPaused);
  const upcoming = state.next.flatMap((type) => [
    ...preview(isPaused ? null : type),
    ...preview(null).slice(1),
  ]);
  const next = [paint.dim('Next    '), ...upcoming].map((line) => `  ${line}  `);
  const keys = KEYS.map(([key, meaning]) => `  ${paint.bold(key.padEnd(6))} ${paint.dim(meaning)}`);
  return well(state, isPaused).map((row, index) =>
    [
      left[index] ?? ' '.repeat(LEFT_WIDTH),
      row,
      next[index - 2] ?? ' '.repeat(NEXT_WIDTH),
      keys[index - 2] ?? '',
    ].join(''),
  );
}
