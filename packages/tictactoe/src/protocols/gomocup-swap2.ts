// The SWAP2BOARD command, for both its ends.
import { describeValue, GameError, Swap2 } from '@gridgames/core';
import { type Engine, swap2Turn } from '@gridgames/core/bots';
import type { TicTacToe } from '../tictactoe';
import { formatPoint, parsePoint } from './gomocup-text';
import { quickMove } from './quick-move';

type Opening = Swap2<TicTacToe>;

const FIRST_NODES = 2000;
/** Each try has this many times the nodes of the one before. */
const GROWTH = 3;
const MAX_NODES = 15_000_000;

/** The opening that a SWAP2BOARD command's lines describe. */
export function readOpening(start: TicTacToe, points: readonly string[]): Opening {
  if (![0, 3, 5].includes(points.length)) {
    throw new GameError('malformed', `SWAP2BOARD takes 0, 3 or 5 stones, not ${points.length}.`);
  }
  let opening = Swap2.start(start);
  for (const point of points) {
    if (opening.stonesToPlace === 0) opening = opening.choose('two-more');
    // Some programs want a third field, as in BOARD, so their managers send one. The order tells the colours.
    opening = opening.play(parsePoint(start, point.replace(/(?<=,.*),\s*[12]$/, '').trim()));
  }
  return opening;
}

/** An answer's points, for the side to act. Whoever takes White also makes White's move, so the game is then a stone further than the opening. */
export function readAnswer(opening: Opening, answer: string): { opening: Opening; move?: number } {
  const { position, stonesToPlace, choices } = opening;
  if (/^SWAP$/i.test(answer) && choices.length > 0) return { opening: opening.choose('black') };
  const moves = (answer.match(/-?\d+\s*,\s*-?\d+/g) ?? []).map((point) => parsePoint(position, point));
  const place = (from: Opening) => ({ opening: moves.reduce((next, move) => next.play(move), from) });
  if (stonesToPlace > 0 && moves.length === stonesToPlace) return place(opening);
  if (moves.length === 1 && choices.length > 0) return { opening: opening.choose('white'), move: moves[0] };
  if (moves.length === 2 && choices.includes('two-more')) return place(opening.choose('two-more'));
  throw new GameError(
    'malformed',
    `${describeValue(answer)} is no answer to ${position.moves().length} stones of Swap2.`,
  );
}

/** The answer of a side that went from `before` to `after`: the stones that it added, or else that it takes Black. */
export function writeAnswer(before: TicTacToe, after: TicTacToe): string {
  const added = after.moves().slice(before.moves().length);
  return added.map((move) => formatPoint(after, move)).join(' ') || 'SWAP';
}

function quickTurn(opening: Opening): Opening {
  let next = opening.choices.length > 0 ? opening.choose('black') : opening;
  while (next.stonesToPlace > 0) next = next.play(quickMove(next.position));
  return next;
}

/** A turn is measured in nodes, so it is tried with more and more until about `timeMs` is used, or `signal` stops it. */
export async function timedTurn(
  engine: Engine<TicTacToe>,
  opening: Opening,
  timeMs: number,
  signal: AbortSignal,
): Promise<Opening> {
  const started = performance.now();
  let best: Opening | undefined;
  try {
    for (let nodes = FIRST_NODES; nodes <= MAX_NODES; nodes *= GROWTH) {
      best = await swap2Turn(engine, opening, { nodes, signal });
      if ((performance.now() - started) * GROWTH >= timeMs) break;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return best ?? quickTurn(opening);
}
