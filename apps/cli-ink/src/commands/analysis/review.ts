import { GameError, GameHistory } from '@gridgames/core';
import { type Evaluation, type ReviewedMove, reviewGame } from '@gridgames/core/bots';
import { explainReview } from '@gridgames/session';
import { graph, lessons, MOVE_HEADING, moveLine, summary } from '../../text/review';
import type { Task } from './jobs';

const GRAPH_WIDTH = 80;

export const review: Task = async ({ game, engine, position, name, limits, style, onStep }) => {
  const history = GameHistory.from(position.start, position.moves());
  if (!history.canUndo) throw new GameError('malformed', 'There are no moves to review.');
  const moves: ReviewedMove<unknown>[] = [];
  onStep(0, history.index);
  for await (const move of reviewGame(engine, history, { timeMs: limits.timeMs, depth: limits.depth })) {
    onStep(moves.push(move), history.index);
  }

  if (style === 'json') {
    const facts = ({ move, score, result, exact }: Evaluation<unknown>) => ({
      move: position.formatMove(move),
      score,
      result,
      exact,
    });
    const lines = moves.map(({ player, played, best, verdict }, index) =>
      JSON.stringify({ game: name, ply: index + 1, player, ...facts(played), best: facts(best), verdict }),
    );
    return { lines };
  }
  const [first, second] = game.pieces[0]!;
  const tokens = { 1: first, 2: second };
  const explained = explainReview({
    game,
    final: position,
    outcome: position.outcome,
    seats: { 1: { piece: first }, 2: { piece: second } },
    review: { moves, total: moves.length, clearLead: engine.clearLead },
  });
  const table = moves.map((move, index) => moveLine(game, position, tokens, move, index));
  const lines = [
    MOVE_HEADING,
    ...table,
    '',
    ...graph(explained, tokens, GRAPH_WIDTH),
    '',
    ...lessons(explained),
    '',
    ...summary(moves, tokens),
  ];
  return { lines: style === 'list' ? [name, ...lines, ''] : lines };
};
