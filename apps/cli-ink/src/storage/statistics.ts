// Records and high scores are worked out from the games' files, so two running copies have nothing to overwrite.
import { type GameResult, type PlayerRecord, playerRecords, resultsOf } from '@gridgames/session';
import { MODES, type Mode } from '@gridgames/tetris';
import { durationText, table } from '../text';
import { type StoredGame, storedGames } from './library';
import { localTime, rivalName } from './summary';
import { versusResult } from './tetris-record';

interface HighScore {
  readonly mode: Mode;
  readonly score: number;
  readonly lines: number;
  readonly timeMs: number;
  readonly date: string;
}

export interface Statistics {
  readonly records: readonly PlayerRecord[];
  /** By mode, best first. */
  readonly highScores: readonly (HighScore & { readonly rank: number })[];
  readonly errors: readonly string[];
}

const HIGH_SCORES_KEPT = 5;

function resultsIn(stored: StoredGame): GameResult[] {
  if (stored.kind === 'board') return resultsOf(stored.state);
  const result = versusResult(stored.tetris);
  return result
    ? [{ game: 'tetris', player: 'You', opponent: rivalName(stored.tetris.rival!.speed), result }]
    : [];
}

/** Only a game from an empty board, played alone and unaided, can set one; and a sprint only if it was completed. */
function highScoreOf(stored: StoredGame): HighScore | null {
  if (stored.kind !== 'tetris') return null;
  const { save, assisted, rival } = stored.tetris;
  const { mode, board, queue } = save.options;
  const { score, lines, endReason } = save.state;
  if (assisted || rival || !board.isEmpty || queue.length > 0 || (mode === 'sprint' && endReason !== 'lines'))
    return null;
  return { mode, score, lines, timeMs: save.timeMs, date: stored.savedAt };
}

export function gatherStatistics(): Statistics {
  const errors: string[] = [];
  const results: GameResult[] = [];
  const scores: HighScore[] = [];
  for (const stored of storedGames((error) => errors.push(error))) {
    if (!stored.isFinished) continue;
    results.push(...resultsIn(stored));
    const score = highScoreOf(stored);
    if (score) scores.push(score);
  }

  const highScores = MODES.flatMap((mode) =>
    scores
      .filter((entry) => entry.mode === mode)
      .sort((a, b) => (mode === 'sprint' ? a.timeMs - b.timeMs : b.score - a.score))
      .slice(0, HIGH_SCORES_KEPT)
      .map((entry, index) => ({ rank: index + 1, ...entry })),
  );
  return { records: playerRecords(results), highScores, errors };
}

export function statisticsLines({ records, highScores }: Statistics): string[] {
  const tables = [
    [
      ['Game', 'Player', 'Opponent', 'Wins', 'Losses', 'Draws'],
      ...records.map(({ game, player, opponent, wins, losses, draws }) => [
        game,
        player,
        opponent,
        wins,
        losses,
        draws,
      ]),
    ],
    [
      ['Tetris', 'Rank', 'Score', 'Lines', 'Time', 'Date'],
      ...highScores.map(({ mode, rank, score, lines, timeMs, date }) => [
        mode,
        rank,
        score,
        lines,
        durationText(timeMs, true),
        localTime(date),
      ]),
    ],
  ].filter((rows) => rows.length > 1);
  return tables.length === 0
    ? ['No records yet: finish a game first.']
    : tables.flatMap((rows) => ['', ...table(rows)]).slice(1);
}
