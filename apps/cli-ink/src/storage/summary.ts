import { summaryText } from '@gridgames/session';
import { isRace, RULE_PRESETS, rulesName, type TetrisSession, timeText } from '@gridgames/tetris/session';
import type { StoredGame } from './library';

export function rivalName({ plan }: TetrisSession): string {
  return `Computer (${plan.computer!.speed} pieces/s)`;
}

function aboutTetris(session: TetrisSession): string {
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

/** A stored game in a few words. */
export function summarize(stored: StoredGame): { title: string; about: string } {
  if (stored.kind === 'board') return { title: stored.state.game.title, about: summaryText(stored.state) };
  return { title: 'Tetris', about: aboutTetris(stored.tetris) };
}

/** The day and minute, by the local clock. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}
