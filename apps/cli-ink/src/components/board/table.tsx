// The layout that playing and replaying share: a title, the board, a panel beside it, and some lines below.
import type { Coord, Piece, Player } from '@gridgames/core';
import { type SessionState, scoreText, verdictText } from '@gridgames/session';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seats } from '../../storage/recordings';
import { useSize } from '../hooks';
import { Lines } from '../lines';
import { accent, alarm, paint } from '../paint';
import { visible } from '../scrolling';
import { type DrawnBoard, drawBoard } from './draw-board';
import { swatch } from './draw-cell';
import { useMotion } from './motion';

export interface SeatRow {
  readonly player: Player;
  readonly name: string;
  readonly note?: string;
  readonly time?: { readonly text: string; readonly isRunning: boolean };
}

interface TableBoard extends DrawnBoard {
  /** The rows that the board and the panel may fill. */
  readonly room: number;
  readonly pieceOf: (player: Player) => Piece;
}

interface Props {
  readonly title: string;
  readonly warning?: string;
  readonly state: SessionState;
  readonly board: TableBoard;
  /** In the order to list them. */
  readonly seats: readonly SeatRow[];
  readonly footer: readonly string[];
}

const PANEL_WIDTH = 26;
const MIN_PANEL_HEIGHT = 16;
const HEADER_HEIGHT = 2;
const MARGIN = 1;
const MAX_ANALYSIS_LINES = 7;

/** The board for a {@link Table}. Its `cellAt` takes a place on the screen. */
export function useBoard(
  state: SessionState,
  seats: Seats,
  cursor: Coord | null,
  footerHeight: number,
): TableBoard {
  const { game, position, hint, analysis } = state;
  const size = useSize();
  const motion = useMotion(game, position);
  const pieceOf = (player: Player) => seats[player].piece;
  const room = Math.max(2, size.rows - HEADER_HEIGHT - footerHeight);
  const board = drawBoard(
    { game, position, pieceOf, cursor, hint: hint?.move, analysis, motion },
    { columns: Math.max(size.columns - PANEL_WIDTH - MARGIN, size.columns / 2), rows: room },
  );
  return { ...board, room, pieceOf, cellAt: (x, y) => board.cellAt(x - MARGIN, y - HEADER_HEIGHT) };
}

function playerLines({ state: { game, position, actor, opening }, board, seats }: Props): string[] {
  const tally = game.tally?.(position);
  return seats.flatMap(({ player, name, note, time }) => {
    const piece = board.pieceOf(player);
    const isToMove = !position.outcome && actor === player;
    const discs = tally ? `, ${tally[player]} disc${tally[player] === 1 ? '' : 's'}` : '';
    const lines = [
      `${isToMove ? '>' : ' '}${opening ? '   ' : swatch(game, piece)} ${isToMove ? paint.bold(name) : name}`,
      `     ${opening ? 'no colour yet' : piece.name}${discs}`,
    ];
    if (time) lines.push(`    ${time.isRunning ? paint.bold(accent(`[${time.text}]`)) : ` ${time.text}`}`);
    if (note) lines.push(`  ${paint.dim(note)}`);
    return lines;
  });
}

/** Two moves a line, scrolled to the one that led to the position on show, which has brackets. */
function moveLines({ history: { current, moves, index } }: SessionState, room: number): string[] {
  const cell = (ply: number) => {
    const text = ply < moves.length ? current.formatMove(moves[ply]) : '';
    if (ply === index - 1) return paint.bold(accent(`[${text}]`.padEnd(6)));
    return (ply < index ? paint.reset : paint.dim)(` ${text}`.padEnd(6));
  };
  return visible(Math.ceil(moves.length / 2), room, (index - 1) >> 1).map(
    (pair) => `${paint.dim(`${pair + 1}.`.padStart(5))} ${cell(2 * pair)}${cell(2 * pair + 1)}`,
  );
}

function analysisLines({ game, position, analysis }: SessionState): string[] {
  if (!analysis || position.outcome) return [];
  const lines = analysis.slice(0, MAX_ANALYSIS_LINES).map((evaluation) => {
    const verdict = evaluation.result
      ? verdictText(game, evaluation)
      : paint.dim(`depth ${evaluation.depth}`);
    return `  ${position.formatMove(evaluation.move).padEnd(4)}${scoreText(evaluation).padStart(6)} ${verdict}`;
  });
  return [paint.dim('  Analysis'), ...lines, ''];
}

export function Table(props: Props): ReactNode {
  const { title, warning = '', state, board, footer } = props;
  const panelHeight = Math.min(board.room, Math.max(board.lines.length, MIN_PANEL_HEIGHT));
  const variation = state.history.isMainLine ? '' : paint.dim('  In a variation; ^ leaves');
  const panel = ['', ...playerLines(props), variation, ...analysisLines(state)];
  panel.push(...moveLines(state, panelHeight - panel.length));
  // The footer stays put as the move list grows.
  const filled = Array.from({ length: panelHeight }, (_, line) => panel[line] ?? '');

  return (
    <Box flexDirection="column" paddingLeft={MARGIN}>
      <Lines lines={[paint.bold(title), alarm(warning)]} />
      <Box>
        <Box width={board.width} flexShrink={0}>
          <Lines lines={board.lines} />
        </Box>
        <Lines lines={filled} />
      </Box>
      <Lines lines={footer} />
    </Box>
  );
}
