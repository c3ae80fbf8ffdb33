// The layout that every board shares: a title, the board, a panel beside it, and some lines below.
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useSize } from '../hooks';
import { Lines } from '../lines';
import { alarm, paint } from '../paint';
import type { Size } from '../screen';
import { type DrawnBoard, drawBoard } from './draw-board';
import { useMotion } from './motion';
import type { BoardScene } from './scene';

export interface TableBoard extends DrawnBoard {
  /** The empty columns on the left, which centre the table in a wide window. */
  readonly margin: number;
  readonly panel: Size;
  /** How long a line under the board may be. */
  readonly textWidth: number;
  readonly warning?: string;
}

const MIN_PANEL = { columns: 26, rows: 16 };
const MAX_PANEL_WIDTH = 44;
const MIN_TABLE_WIDTH = 78;
const GAP = 1;

/** The board for a {@link Table}. Its `cellAt` takes a place on the screen. A warning takes a line from it. */
export function useBoard(scene: BoardScene, footerHeight: number, warning?: string): TableBoard {
  const size = useSize();
  const motion = useMotion(scene.game, scene.position);
  const top = warning ? 2 : 1;
  const rows = Math.max(2, size.rows - top - footerHeight);
  const columns = Math.max(size.columns - MIN_PANEL.columns - 2 * GAP, size.columns / 2);
  const board = drawBoard({ ...scene, motion }, { columns, rows });
  const panel = {
    columns: Math.max(1, Math.min(MAX_PANEL_WIDTH, size.columns - board.width - 3 * GAP)),
    rows: Math.min(rows, Math.max(board.lines.length, MIN_PANEL.rows)),
  };
  const width = Math.max(MIN_TABLE_WIDTH, board.width + GAP + panel.columns);
  const margin = Math.max(GAP, (size.columns - width) >> 1);
  const textWidth = Math.min(width, size.columns - margin);
  return { ...board, margin, panel, textWidth, warning, cellAt: (x, y) => board.cellAt(x - margin, y - top) };
}

interface Props {
  readonly title: string;
  readonly board: TableBoard;
  readonly panel: readonly string[];
  readonly footer: readonly string[];
}

export function Table({ title, board, panel, footer }: Props): ReactNode {
  // The footer stays put as the move list grows.
  const filled = Array.from({ length: board.panel.rows }, (_, line) => panel[line] ?? '');
  return (
    <Box flexDirection="column" paddingLeft={board.margin}>
      <Lines lines={[paint.bold(title), ...(board.warning ? [alarm(board.warning)] : [])]} />
      <Box>
        <Box width={board.width + GAP} flexShrink={0}>
          <Lines lines={board.lines} />
        </Box>
        <Lines lines={filled} />
      </Box>
      <Lines lines={footer} />
    </Box>
  );
}
