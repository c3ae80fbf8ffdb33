// One reviewed move in words. The reasons that depend on a game come from its definition.
import { type AnyPosition, type GameDefinition, opponent, type Piece, type Player } from '@gridgames/core';
import type { Evaluation, ReviewedMove } from '@gridgames/core/bots';
import { capitalize } from '../messages';
import { moveName } from '../move-list';
import { winningChances } from './chances';

/** A move of a review, with all that a view shows of it. */
export interface ExplainedMove {
  /** Each side's move counts, a pass too, from 1. */
  readonly number: number;
  readonly player: Player;
  /** Before the move. */
  readonly position: AnyPosition;
  readonly move: unknown;
  /** Null where no move is better. */
  readonly better: unknown;
  readonly verdict: ReviewedMove<unknown>['verdict'];
  readonly mark: '??' | '?!' | null;
  /** "14. column 3?? Blunder" */
  readonly title: string;
  /** Sentences: for a mistake, why it is one and what it cost. */
  readonly reasons: readonly string[];
  /** After a mistake, the play that the engine expects. */
  readonly punishment: readonly unknown[];
  /** The better move, and the play that the engine expects after it. */
  readonly betterLine: readonly unknown[];
  /** The mover's winning chances with the best move, and with this one. */
  readonly chances: { readonly before: number; readonly after: number };
}

/** Whose moves are explained. */
export interface Explaining {
  readonly game: GameDefinition;
  readonly pieces: Readonly<Record<Player, Piece>>;
  readonly clearLead?: number;
}

const MARKS = { best: null, good: null, inaccuracy: '?!', blunder: '??' } as const;
const VERDICTS = {
  best: 'Best move',
  good: 'Good move',
  inaccuracy: 'Inaccuracy',
  blunder: 'Blunder',
} as const;
/** As much of a line as a person would follow. */
const MAX_LINE_PLIES = 12;

/** An engine's line may stop short of a win that is plain to it. A person wants to see that too. */
function finishLine(from: AnyPosition, line: readonly unknown[]): unknown[] {
  const end = line.reduce<AnyPosition>((before, move) => before.play(move), from);
  const wins = (move: unknown) => {
    const { outcome } = end.play(move);
    return outcome?.kind === 'win' && outcome.winner === end.turn;
  };
  return [...line, ...end.legalMoves().filter(wins).slice(0, 1)];
}

export function sideNames(pieces: Explaining['pieces']): Record<Player, string> {
  return { 1: capitalize(pieces[1].name), 2: capitalize(pieces[2].name) };
}

/** "wins in 3", "loses by 4" or "draws"; or for an estimate, "gives 62%". */
function outlook(game: GameDefinition, evaluation: Evaluation<unknown>, chances: number): string {
  const { result, exact, score, pliesToEnd } = evaluation;
  if (!result) return `gives ${Math.round(100 * chances)}%`;
  if (result === 'draw') return 'draws';
  const verb = result === 'win' ? 'wins' : 'loses';
  if (game.tally) return exact ? `${verb} by ${Math.abs(score)}` : verb;
  if (pliesToEnd === null) return verb;
  return pliesToEnd === 1 ? `${verb} at once` : `${verb} in ${Math.ceil(pliesToEnd / 2)}`;
}

function whyBad(
  { game, pieces }: Explaining,
  position: AnyPosition,
  { played, best }: ReviewedMove<unknown>,
): string | null {
  const names = sideNames(pieces);
  // Where the game ends at once, the cost says it all.
  if (position.play(played.move).outcome || (!game.tally && position.play(best.move).outcome)) return null;
  const mistake = {
    position,
    played: played.move,
    better: best.move,
    punishment: played.line.slice(1),
    names,
  };
  const reason = game.explainMistake?.(mistake);
  if (reason || played.line.length < 2) return reason ?? null;
  const [other, reply] = [names[opponent(position.turn)], moveName(game, position, played.line[1])];
  return played.line[1] === best.move
    ? `It leaves ${reply}, which both sides want, to ${other}.`
    : `${other}'s best answer is ${reply}.`;
}

export function explainMove(
  context: Explaining,
  position: AnyPosition,
  reviewed: ReviewedMove<unknown>,
): ExplainedMove {
  const { game, clearLead } = context;
  const { player, played, best, verdict } = reviewed;
  const number = position.moves().length + 1;
  const mark = MARKS[verdict];
  const chances = {
    before: winningChances(game, position, best, clearLead),
    after: winningChances(game, position, played, clearLead),
  };

  const own = `It ${outlook(game, played, chances.after)}${played.result ? '' : ' winning chances'}`;
  const other = `${moveName(game, position, best.move)} ${outlook(game, best, chances.before)}`;
  const discs = game.tally && mark ? Math.round(best.score - played.score) : 0;
  const reasons = [
    mark && whyBad(context, position, reviewed),
    discs > 1 && `That costs ${played.exact && best.exact ? '' : 'about '}${discs} discs.`,
    best === played ? `${own}.` : `${own}, where ${other}.`,
  ];
  return {
    number,
    player,
    position,
    move: played.move,
    better: best === played ? null : best.move,
    verdict,
    mark,
    title: `${number}. ${moveName(game, position, played.move)}${mark ?? ''} ${VERDICTS[verdict]}`,
    reasons: reasons.filter((reason) => typeof reason === 'string'),
    punishment: mark ? finishLine(position, played.line).slice(1, 1 + MAX_LINE_PLIES) : [],
    betterLine: best === played ? [] : finishLine(position, best.line).slice(0, MAX_LINE_PLIES),
    chances,
  };
}
