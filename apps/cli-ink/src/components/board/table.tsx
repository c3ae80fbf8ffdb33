// The layout that playing and replaying share: a title, the board, a panel beside it, and some lines below.
import type { AnyPosition, Coord, GameHistory, Player } from '@gridgames/core';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { scoreText, verdictText } from '../../text/evaluations';
import { Lines } from '../lines';
import { accent, alarm, paint } from '../paint';
import type { Size } from '../screen';
import { visible } from '../scrolling';
import { drawBoard } from './draw-board';
import { type BoardScene, swatch } from './draw-cell';

export interface Table {
  readonly title: string;
  readonly warning?: string | null;
  readonly scene: BoardScene;
  readonly history: GameHistory<AnyPosition>;
  /** In the order to list them. */
  readonly seats: readonly { readonly player: Player; readonly name: string; readonly note?: string }[];
  readonly footer: readonly string[];
}

const PANEL_WIDTH = 26;
const HEADER_HEIGHT = 2;
const MARGIN = 1;

function playerLines({ scene: { game, position, look }, seats }: Table): string[] {
  const tally = game.tally?.(position);
  return seats.flatMap(({ player, name, note }) => {
    const isToMove = !position.outcome && position.turn === player;
    const about = `${look(player).name}${tally ? `, ${tally[player]} disc${tally[player] === 1 ? '' : 's'}` : ''}`;
    return [
      `${isToMove ? '>' : ' '}${swatch(game, look(player))} ${isToMove ? paint.bold(name) : name}`,
      `     ${about}`,
      ...(note ? [`  ${paint.dim(note)}`] : []),
    ];
  });
}

/** Two moves a line, scrolled to the one that led to the position on show, which has brackets. */
function moveLines({ current, moves, index }: GameHistory<AnyPosition>, room: number): string[] {
  const cell = (ply: number) => {
    const text = ply < moves.length ? current.formatMove(moves[ply]) : '';
    if (ply === index - 1) return paint.bold(accent(`[${text}]`.padEnd(6)));
    return (ply < index ? paint.reset : paint.dim)(` ${text}`.padEnd(6));
  };
  return visible(Math.ceil(moves.length / 2), room, (index - 1) >> 1).map(
    (pair) => `${paint.dim(`${pair + 1}.`.padStart(5))} ${cell(2 * pair)}${cell(2 * pair + 1)}`,
  );
}

function analysisLines({ game, position, analysis }: BoardScene, room: number): string[] {
  const lines = analysis!.slice(0, room).map((evaluation) => {
    const verdict = evaluation.result
      ? verdictText(game, evaluation)
      : paint.dim(`depth ${evaluation.depth}`);
    return `  ${position.formatMove(evaluation.move).padEnd(4)}${scoreText(evaluation).padStart(6)} ${verdict}`;
  });
  return [paint.dim('  Analysis'), ...lines];
}

const MOST_ANALYSIS_LINES = 7;

export function layOutTable(
  table: Table,
  size: Size,
): { node: ReactNode; cellAt(x: number, y: number): Coord | null } {
  const { title, warning, scene, history, footer } = table;
  const height = Math.max(2, size.rows - HEADER_HEIGHT - footer.length);
  const board = drawBoard(scene, {
    columns: Math.max(size.columns - PANEL_WIDTH - MARGIN, size.columns / 2),
    rows: height,
  });

  const panel = ['', ...playerLines(table), ''];
  const panelHeight = Math.min(height, Math.max(board.lines.length, 16));
  if (scene.analysis && !scene.position.outcome) panel.push(...analysisLines(scene, MOST_ANALYSIS_LINES), '');
  panel.push(...moveLines(history, panelHeight - panel.length));
  // The footer stays put as the move list grows.
  const filled = Array.from({ length: panelHeight }, (_, line) => panel[line] ?? '');

  const node = (
    <Box flexDirection="column" paddingLeft={MARGIN}>
      <Lines lines={[paint.bold(title), alarm(warning ?? '')]} />
      <Box>
        <Box width={board.width} flexShrink={0}>
          <Lines lines={board.lines} />
        </Box>
        <Lines lines={filled} />
      </Box>
      <Lines lines={footer} />
    </Box>
  );
  return { node, cellAt: (x, y) => board.cellAt(x - MARGIN, y - HEADER_HEIGHT) };
}
