// Records and high scores are worked out from the games' files, so two running copies have nothing to overwrite.
import { type GameResult, pairings, resultsOf } from '@gridgames/session';
import { type HighScore, rankHighScores, rivalName, timeText } from '@gridgames/tetris/session';
import { table } from '../text';
import { type StoredGame, storedGames } from './library';
import { localTime } from './summary';

type DatedScore = HighScore & { readonly date: string };

export interface Statistics {
  readonly results: readonly GameResult[];
  /** By mode and rules, best first. */
  readonly highScores: readonly (DatedScore & { readonly rank: number })[];
  readonly errors: readonly string[];
}

const HIGH_SCORES_KEPT = 5;

function resultsIn(stored: StoredGame): GameResult[] {
  if (stored.kind === 'board') return resultsOf(stored.state);
  const { result } = stored.tetris;
  if (!result) return [];
  return [
    {
      game: 'tetris',
      title: 'Tetris',
      player: 'You',
      opponent: rivalName(stored.tetris),
      result,
      isAided: stored.tetris.toJSON().assisted,
      level: null,
    },
  ];
}

export function gatherStatistics(): Statistics {
  const errors: string[] = [];
  const results: GameResult[] = [];
  const scores: DatedScore[] = [];
  for (const stored of storedGames((error) => errors.push(error))) {
    if (!stored.isFinished) continue;
    results.push(...resultsIn(stored));
    const score = stored.kind === 'tetris' && stored.tetris.highScore;
    if (score) scores.push({ ...score, date: stored.savedAt });
  }

  const highScores = rankHighScores(scores).filter(({ rank }) => rank <= HIGH_SCORES_KEPT);
  return { results, highScores, errors };
}

const countText = (count: number, aided: number) => (aided > 0 ? `${count} (${aided} aided)` : count);

export function statisticsLines({ results, highScores }: Statistics): string[] {
  const tables = [
    [
      ['Game', 'Player', 'Opponent', 'Wins', 'Losses', 'Draws'],
      ...pairings(results).map(({ title, player, opponent, wins, losses, draws, aidedWins, aidedLosses }) => [
        title,
        player,
        opponent,
        countText(wins, aidedWins),
        countText(losses, aidedLosses),
        draws,
      ]),
    ],
    [
      ['Tetris', 'Rules', 'Rank', 'Score', 'Lines', 'Time', 'Date'],
      ...highScores.map(({ mode, rules, rank, score, lines, timeMs, date }) => [
        mode,
        rules,
        rank,
        score,
        lines,
        timeText(timeMs, { hundredths: true }),
        localTime(date),
      ]),
    ],
  ].filter((rows) => rows.length > 1);
  return tables.length === 0
    ? ['No records yet: finish a game first.']
    : tables.flatMap((rows) => ['', ...table(rows)]).slice(1);
}
