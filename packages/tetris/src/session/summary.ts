import { isRace } from './high-scores';
import { timeText } from './messages';
import { RULE_PRESETS, rulesName } from './plan';
import type { TetrisSession } from './session';

/** The computer as an opponent, such as "Computer (2 pieces/s)". */
export function rivalName({ plan }: TetrisSession): string {
  return `Computer (${plan.computer?.speed} pieces/s)`;
}

/** A session in a few words, for a list of games: "sprint (srs+), 1:05.20". */
export function summaryText(session: TetrisSession): string {
  const { game, rival, result, plan } = session;
  if (rival) return `against ${rivalName(session)}${result ? `: a ${result}` : ''}`;
  const { options, state } = game;
  if (plan.practice) return `practice, ${state.piecesPlaced} pieces, ${state.lines} lines`;
  const rules = rulesName(options);
  const isTimed = isRace(options.mode) && state.endReason === 'lines';
  const outcome = isTimed
    ? timeText(game.timeMs, { hundredths: true })
    : `${state.score} points, ${state.lines} lines`;
  return `${options.mode}${rules === RULE_PRESETS[0]!.name ? '' : ` (${rules})`}, ${outcome}`;
}
