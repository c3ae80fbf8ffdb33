// A game's review in words and as a graph, for the command and the screen alike.
import type { AnyPosition, GameDefinition, Tokens } from '@gridgames/core';
import type { ReviewedMove } from '@gridgames/core/bots';
import { scoreText, verdictText } from '@gridgames/session';

export type Review = readonly ReviewedMove<unknown>[];

const HALF_HEIGHT = 4;
const AXIS_WIDTH = 6;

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

/**
 * Player 1's score after each move, a column a move; or the last of several, where the width is too small.
 * `#` is proven and `:` an estimate. Blunders, and the move at `marked`, are pointed out underneath.
 */
export function graph(review: Review, tokens: Tokens, width: number, marked = -1): string[] {
  const stride = Math.ceil(review.length / Math.max(1, width - AXIS_WIDTH)) || 1;
  const groups = Array.from({ length: Math.ceil(review.length / stride) }, (_, column) =>
    review.slice(column * stride, (column + 1) * stride),
  );
  const top = Math.max(1, ...review.map((move) => Math.ceil(Math.abs(move.played.score))));
  const bars = groups.map((group) => {
    const move = group.at(-1)!;
    const share = (firstPlayersScore(move) / top) * HALF_HEIGHT;
    // A proven win shows, however narrow.
    const height = Math.sign(share) * (move.played.result ? Math.ceil : Math.round)(Math.abs(share));
    return { height, mark: move.played.result ? '#' : ':' };
  });

  const rows = Array.from({ length: 2 * HALF_HEIGHT + 1 }, (_, row) => {
    const level = HALF_HEIGHT - row;
    const label = level === 0 ? '0' : Math.abs(level) === HALF_HEIGHT ? `${level > 0 ? '+' : '-'}${top}` : '';
    const cells = bars.map(({ height, mark }) =>
      level === 0 ? (height === 0 && mark === '#' ? '=' : '-') : height / level >= 1 ? mark : ' ',
    );
    return `${label.padStart(AXIS_WIDTH - 2)} |${cells.join('')}`.trimEnd();
  });
  const pointers = groups.map((group, column) =>
    column === Math.floor(marked / stride)
      ? '^'
      : group.some((move) => move.verdict === 'blunder')
        ? '!'
        : ' ',
  );
  return [
    `Score for ${tokens[1].name}: # and = are proven, : and - estimated, ! a blunder`,
    ...rows,
    `${' '.repeat(AXIS_WIDTH)}${pointers.join('')}`.trimEnd(),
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
