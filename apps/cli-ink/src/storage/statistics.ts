// Records and high scores are worked out from the games' files, so two running copies have nothing to overwrite.
import { MODES, type Mode } from '@gridgames/tetris';
import { durationText, table } from '../text';
import { type StoredGame, storedGames } from './library';
import { localTime, opponentName, rivalName, winnerOf } from './summary';
import { versusResult } from './tetris-record';

interface PlayerRecord {
  readonly game: string;
  readonly player: string;
  readonly opponent: string;
  wins: number;
  losses: number;
  draws: number;
}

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
  readonly faults: readonly string[];
}

const HIGH_SCORES_KEPT = 5;
const COLUMNS = { win: 'wins', loss: 'losses', draw: 'draws' } as const;

/** What a finished game meant for each person in it. */
function resultsOf(stored: StoredGame) {
  if ('tetris' in stored) {
    const result = versusResult(stored.tetris);
    return result
      ? [{ game: 'tetris', player: 'You', opponent: rivalName(stored.tetris.rival!.speed), result }]
      : [];
  }
  const { game, entrants, isVariation } = stored.setup;
  if (isVariation) return [];
  const winner = winnerOf(stored.setup);
  return (['a', 'b'] as const)
    .filter((side) => !entrants[side].bot)
    .map((side) => ({
      game: game.id,
      player: entrants[side].label,
      opponent: opponentName(entrants[side === 'a' ? 'b' : 'a']),
      result: winner === null ? ('draw' as const) : winner === side ? ('win' as const) : ('loss' as const),
    }));
}

/** Only a game from an empty board, played alone and unaided, can set one; and a sprint only if it was completed. */
function highScoreOf(stored: StoredGame): HighScore | null {
  if (!('tetris' in stored)) return null;
  const { save, assisted, rival } = stored.tetris;
  const { mode, board, queue } = save.options;
  const { score, lines, endReason } = save.state;
  if (assisted || rival || !board.isEmpty || queue.length > 0 || (mode === 'sprint' && endReason !== 'lines'))
    return null;
  return { mode, score, lines, timeMs: save.timeMs, date: stored.savedAt };
}

export function gatherStatistics(): Statistics {
  const faults: string[] = [];
  const records = new Map<string, PlayerRecord>();
  const scores: HighScore[] = [];
  for (const stored of storedGames((fault) => faults.push(fault))) {
    if (!stored.isFinished) continue;
    for (const { result, ...pairing } of resultsOf(stored)) {
      const key = Object.values(pairing).join('\n');
      const record = records.get(key) ?? { ...pairing, wins: 0, losses: 0, draws: 0 };
      record[COLUMNS[result]]++;
      records.set(key, record);
    }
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
  return { records: [...records.keys()].sort().map((key) => records.get(key)!), highScores, faults };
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
