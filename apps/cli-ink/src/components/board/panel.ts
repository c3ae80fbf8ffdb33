// What stands beside a board: the players, the engine's scores and the moves.
import type { Mark, Piece, Player } from '@gridgames/core';
import { type ListedMove, moveList, type SessionState, scoreText, verdictText } from '@gridgames/session';
import { printable, wrap } from '../../text';
import { accent, alarm, caution, cheer, paint } from '../paint';
import type { Size } from '../screen';
import { visible } from '../scrolling';
import { type BoardScene, cellOf } from './scene';
import { swatch } from './theme';

export interface SeatRow {
  readonly player: Player;
  readonly name: string;
  readonly piece: Piece;
  readonly note?: string;
  readonly time?: { readonly text: string; readonly isRunning: boolean };
}

export type ShownMove = Omit<ListedMove, 'path'>;

const MAX_ANALYSIS_LINES = 7;
const MOVE_WIDTH = 12;
const MARK_COLORS: Readonly<Record<Mark, (text: string) => string>> = {
  '!!': cheer,
  '!': cheer,
  '!?': accent,
  '?!': caution,
  '?': alarm,
  '??': alarm,
};

export const paintMarked = (mark: Mark | null, text: string) => (mark ? MARK_COLORS[mark](text) : text);

export const piecesOf = (seats: Readonly<Record<Player, { readonly piece: Piece }>>) => ({
  1: seats[1].piece,
  2: seats[2].piece,
});

export function sceneOf({ game, position, seats, hint, analysis }: SessionState): BoardScene {
  const marks = hint ? [{ cell: cellOf(position, hint.move), kind: 'better' } as const] : [];
  return { game, position, pieces: piecesOf(seats), analysis, marks };
}

function playerLines(state: SessionState, seats: readonly SeatRow[]): string[] {
  const { game, position, actor, opening } = state;
  const tally = game.tally?.(position);
  return seats.flatMap(({ player, name, piece, note, time }) => {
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

function moveCell({ number, text, mark, isCurrent, depth }: ShownMove): string {
  const name = `${text}${mark ?? ''}`;
  const label = paint.dim(`${number}.`.padStart(depth > 0 ? 0 : 4));
  const body = isCurrent ? `[${name}]${depth > 0 ? ' ' : ''}` : ` ${name} `;
  const padding = ' '.repeat(depth > 0 ? 0 : Math.max(0, MOVE_WIDTH - 4 - body.length));
  return (
    label +
    (isCurrent ? paint.bold(mark ? paintMarked(mark, body) : accent(body)) : paintMarked(mark, body)) +
    padding
  );
}

/** The main line in two columns, with variations and comments indented between; scrolled to the move that has brackets. */
export function moveLines(moves: readonly ShownMove[], room: Size): string[] {
  const lines: { text: string; width: number; depth: number | null }[] = [];
  let focus = 0;
  for (const move of moves) {
    const { number, depth, text, mark, comment } = move;
    const last = lines.at(-1);
    const width = `${number}. ${text}${mark ?? ''}  `.length;
    const hasRoom = depth === 0 ? number % 2 === 0 : (last?.width ?? 0) + width <= room.columns;
    if (last?.depth === depth && !move.startsLine && hasRoom) {
      last.text += moveCell(move);
      last.width += width;
    } else {
      const bars = `  ${'│ '.repeat(depth)}`;
      const indent = depth > 0 ? paint.dim(bars) : ' '.repeat(number % 2 === 0 ? MOVE_WIDTH : 0);
      lines.push({ text: indent + moveCell(move), width: bars.length + width, depth });
    }
    if (move.isCurrent) focus = lines.length - 1;
    for (const part of wrap(printable(comment), room.columns - 4))
      lines.push({ text: `    ${paint.italic(part)}`, width: 0, depth: null });
  }
  return room.rows > 0 ? visible(lines.length, room.rows, focus).map((index) => lines[index]!.text) : [];
}

function analysisLines({ game, position, analysis }: SessionState, room: number): string[] {
  if (!analysis || position.outcome) return [];
  const lines = analysis.slice(0, Math.min(MAX_ANALYSIS_LINES, room)).map((evaluation) => {
    const verdict = evaluation.result
      ? verdictText(game, evaluation)
      : paint.dim(`depth ${evaluation.depth}`);
    return `  ${position.formatMove(evaluation.move).padEnd(4)}${scoreText(evaluation).padStart(6)} ${verdict}`;
  });
  return [paint.dim('  Analysis'), ...lines, ''];
}

/** The players, the analysis if it is on, and the tree of moves. */
export function gamePanel(state: SessionState, seats: readonly SeatRow[], room: Size): string[] {
  const variation = state.history.isMainLine ? '' : paint.dim('  In a variation; ^ leaves');
  const top = ['', ...playerLines(state, seats), variation];
  top.push(...analysisLines(state, Math.max(1, (room.rows - top.length - 2) >> 1)));
  return [...top, ...moveLines(moveList(state.history), { ...room, rows: room.rows - top.length })];
}
