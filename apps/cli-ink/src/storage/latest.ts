// Finds the game for "Continue". Only a replay of its moves tells whether a game has ended, and there may be thousands,
// so what was found out is kept in an index. That is only a cache: an entry counts while its file is unchanged.
import { readFileSync, statSync } from 'node:fs';
import { GAMES_FOLDER, INDEX_FILE } from './folders';
import { type OnError, readNamed, type StoredGame, storedNames } from './library';
import { writeWhole } from './write-whole';

/** By a file's name: when the file was changed, and when its game was last played; 0 if that cannot be continued. */
type Index = Record<string, readonly [changedMs: number, playedMs: number]>;

/** Reading this many files takes no time worth saving. */
const FEW_FILES = 25;

function readIndex(): Index {
  try {
    return Object(JSON.parse(readFileSync(INDEX_FILE, 'utf8')));
  } catch {
    return {};
  }
}

function writeIndex(index: Index): void {
  try {
    writeWhole(INDEX_FILE, JSON.stringify(index));
  } catch {
    // Without it, the next search is as slow as this one, and as right.
  }
}

function changedMsOf(name: string): number {
  try {
    return Math.round(statSync(`${GAMES_FOLDER}/${name}`).mtimeMs);
  } catch {
    // Reading it will say what is wrong.
    return Infinity;
  }
}

/** Searches for the unfinished game that was played last. After each file that it reads, it yields the best so far. */
export function* searchLatest(
  onError: OnError,
  isPlayable = (_: StoredGame) => true,
): Generator<StoredGame | undefined, void> {
  const files = storedNames(onError).map((name) => ({ name, changedMs: changedMsOf(name) }));
  const cached = readIndex();
  const index: Index = {};
  let latest: StoredGame | undefined;
  let latestMs = 0;
  let filesRead = 0;
  try {
    // The likeliest first.
    for (const { name, changedMs } of files.sort((a, b) => b.changedMs - a.changedMs)) {
      const entry = cached[name];
      if (entry?.[0] === changedMs && entry[1] <= latestMs) continue;
      const stored = readNamed(name, onError);
      const playedMs = stored?.canContinue ? Date.parse(stored.savedAt) : 0;
      if (stored) index[name] = [changedMs, playedMs];
      if (playedMs > latestMs && isPlayable(stored!)) {
        latest = stored;
        latestMs = playedMs;
      }
      if (stored && entry?.[0] !== changedMs) filesRead++;
      yield latest;
    }
  } finally {
    // Also when the search is cut short, so that the next goes on from here.
    const entries = files.map(({ name }) => [name, index[name] ?? cached[name]]);
    if (filesRead > FEW_FILES) writeIndex(Object.fromEntries(entries));
  }
}
