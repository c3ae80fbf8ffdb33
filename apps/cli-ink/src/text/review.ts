// A game's review in words and as a graph, for the command and the screen alike.
import type { AnyPosition, GameDefinition, Tokens } from '@gridgames/core';
import type { ReviewedMove } from '@gridgames/core/bots';
import {
  type ExplainedMove,
  type ExplainedReview,
  lineText,
  scoreText,
  verdictText,
} from '@gridgames/session';

export type Review = readonly ReviewedMove<unknown>[];

const GRAPH_HEIGHT = 8;
const AXIS_WIDTH = 6;
const MAX_COLUMNS_A_MOVE = 4;

/** Where the game stood after a move, for player 1. */
function firstPlayersScore({ player, played }: ReviewedMove<unknown>): number {
  return (player === 1 ? played.score : -played.score) + 0;
}

export const MOVE_HEADING = '   #  Player  Move    Score  Verdict     Better';

export function moveLine(
  game: GameDefinition,
  position: AnyPosition,
  tokens: Tokens,
  reviewed: ReviewedMove<unknown>,
  index: number,
): string {
  const { player, played, best, verdict } = reviewed;
  const better =
    best === played
      ? ''
      : `${position.formatMove(best.move)} (${scoreText(best)}${best.result ? `, ${verdictText(game, best)}` : ''})`;
  const cells = [
    String(index + 1).padStart(4),
    tokens[player].name.padEnd(6),
    position.formatMove(played.move).padEnd(4),
    scoreText(played).padStart(7),
    verdict.padEnd(10),
    better,
  ];
  return cells.join('  ').trimEnd();
}

export interface GraphColumn {
  readonly moves: readonly ExplainedMove[];
  /** Player 1's, after the last of them. */
  readonly chances: number;
  /** The worst of theirs, in the first column of a move. */
  readonly mark: ExplainedMove['mark'];
}

/** The moves that have been reviewed, shared out over a width: several columns to a move, or several moves to a column. */
export function graphColumns({ moves, total, chances }: ExplainedReview, width: number): GraphColumn[] {
  const count = Math.min(width, total * MAX_COLUMNS_A_MOVE);
  const firstOf = (column: number) => Math.floor((column * total) / count);
  return Array.from({ length: count }, (_, column) => {
    const own = moves.slice(firstOf(column), Math.max(firstOf(column) + 1, firstOf(column + 1)));
    const marks = firstOf(column - 1) === firstOf(column) ? [] : own.map(({ mark }) => mark);
    return {
      moves: own,
      chances: chances[own.at(-1)?.number ?? 0]!,
      mark: marks.includes('??') ? '??' : (marks.find(Boolean) ?? null),
    } as const;
  }).filter((column) => column.moves.length > 0);
}

/** Bars of the chances, top row first. `shades` are the characters from an empty cell to a full one. */
export function graphRows(columns: readonly GraphColumn[], height: number, shades: string): string[] {
  const shade = (fill: number) => shades[Math.round(Math.max(0, Math.min(1, fill)) * (shades.length - 1))];
  return Array.from({ length: height }, (_, row) =>
    columns.map(({ chances }) => shade(chances * height - (height - 1 - row))).join(''),
  );
}

export const pointerFor = (mark: ExplainedMove['mark']) => (mark ? { '??': '?', '?!': '.' }[mark] : ' ');

export function graph(review: ExplainedReview, tokens: Tokens, width: number): string[] {
  const columns = graphColumns(review, width - AXIS_WIDTH);
  const labels: Record<number, string> = { 0: '100%', [GRAPH_HEIGHT / 2]: '50%', [GRAPH_HEIGHT - 1]: '0%' };
  return [
    `Winning chances for ${tokens[1].name}: ? marks a blunder, and . an inaccuracy`,
    ...graphRows(columns, GRAPH_HEIGHT, ' .:#').map(
      (row, index) => `${(labels[index] ?? '').padStart(AXIS_WIDTH - 2)} |${row}`,
    ),
    `${' '.repeat(AXIS_WIDTH)}${columns.map(({ mark }) => pointerFor(mark)).join('')}`,
  ].map((line) => line.trimEnd());
}

/** The decisive mistake and then the others, each with why and what would have followed. */
export function lessons({ moves, decisive }: ExplainedReview): string[] {
  const lesson = ({ title, reasons, position, move, punishment }: ExplainedMove) => {
    const line = punishment.length > 0 ? [`Then: ${lineText(position.play(move), punishment)}`] : [];
    return [`${title}.`, ...reasons, ...line].join(' ');
  };
  if (!decisive) return ['Neither side made a mistake.'];
  return [
    `The decisive mistake: ${lesson(decisive)}`,
    ...moves.filter((move) => move.mark && move !== decisive).map(lesson),
  ];
}

export function summary(review: Review, tokens: Tokens): string[] {
  const counts = ([1, 2] as const).map((player) => {
    const count = (verdict: string) =>
      review.filter((move) => move.player === player && move.verdict === verdict).length;
    return `${tokens[player].name}: best ${count('best')}, good ${count('good')}, inaccuracies ${count('inaccuracy')}, blunders ${count('blunder')}`;
  });
  const last = review.at(-1);
  const standing =
    last &&
    `After the last move: ${scoreText({ score: firstPlayersScore(last), exact: last.played.exact })} for ${tokens[1].name}`;
  return standing ? [...counts, standing] : counts;
}
