import { MODES, type Mode } from '../modes';
import type { Tetris } from '../tetris';
import { rulesName } from './plan';

/** A finished game, as a table of high scores lists it. */
export interface HighScore {
  readonly mode: Mode;
  /** As `rulesName` gives it. Each mode has a table for each. */
  readonly rules: string;
  readonly score: number;
  readonly lines: number;
  readonly timeMs: number;
}

/** Whether a mode is ranked by time, and not by score. */
export function isRace(mode: Mode): boolean {
  return mode === 'sprint' || mode === 'cheese';
}

/** Only a game from the usual start that was never rewound has one; and a race only if it was completed. */
export function highScoreOf({ options, state, timeMs, isRewound }: Tetris): HighScore | null {
  const { mode, board, queue, hold } = options;
  if (isRewound || !board.isEmpty || queue.length > 0 || hold) return null;
  if (isRace(mode) && state.endReason !== 'lines') return null;
  return { mode, rules: rulesName(options), score: state.score, lines: state.lines, timeMs };
}

/** Sorts by mode and rules, the best first, and gives each its rank in its own table. Equal ones keep their order. */
export function rankHighScores<Entry extends HighScore>(
  entries: readonly Entry[],
): (Entry & { readonly rank: number })[] {
  const byTable = (a: Entry, b: Entry) =>
    MODES.indexOf(a.mode) - MODES.indexOf(b.mode) || b.rules.localeCompare(a.rules, 'en');
  const sorted = [...entries].sort(
    (a, b) => byTable(a, b) || (isRace(a.mode) ? a.timeMs - b.timeMs : b.score - a.score),
  );
  let rank = 0;
  return sorted.map((entry, index) => {
    rank = index > 0 && byTable(sorted[index - 1]!, entry) === 0 ? rank + 1 : 1;
    return { ...entry, rank };
  });
}
