import { type HighScore, rankHighScores, type TetrisSession } from '@gridgames/tetris/session';
import { readNamed, storedNames } from './library';

/** A finished game's place among the stored ones of its mode and rules. It is known by when it started. */
export function rankOf(
  { highScore }: TetrisSession,
  startedAt: string,
): { place: number; of: number } | null {
  if (!highScore) return null;
  // The statistics report what cannot be read; a game's end is no place for that.
  const ignore = () => {};
  const others = storedNames(ignore).flatMap((name): HighScore[] => {
    const stored = name.includes('tetris') ? readNamed(name, ignore) : undefined;
    const other = stored?.kind === 'tetris' && stored.file.startedAt !== startedAt && stored.tetris.highScore;
    return other && other.mode === highScore.mode && other.rules === highScore.rules ? [other] : [];
  });
  const ranked = rankHighScores([...others, { ...highScore, isThis: true }]);
  return { place: ranked.findIndex((entry) => 'isThis' in entry) + 1, of: ranked.length };
}
