// What the browser keeps of Tetris, in the terminal app's formats: the set-up, and the games.

import { isIntegerIn } from '@gridgames/core';
import type { StoredFile, StoreState } from '@gridgames/react';
import { MODES } from '@gridgames/tetris';
import { type HighScore, RULE_PRESETS, readTetrisFile, summaryText } from '@gridgames/tetris/session';

export const SETUP_CHOICES = {
  tetrisMode: [...MODES, 'practice'] as const,
  tetrisRules: RULE_PRESETS.map(({ name }) => name),
  softDropFactor: [5, 10, 20, 40, 'instant'] as const,
};

export type Setup = ReturnType<typeof setupOf>;

/** The settings that the page can use. Those from the terminal may have DAS, ARR and a soft drop that it does not offer. */
export function setupOf({ tetrisMode, tetrisRules, softDropFactor, das, arr }: StoreState['settings']) {
  const upTo1000 = (value: unknown, min: number) => (isIntegerIn(value, min, 1000) ? value : undefined);
  return {
    tetrisMode: SETUP_CHOICES.tetrisMode.find((mode) => mode === tetrisMode) ?? 'marathon',
    tetrisRules: SETUP_CHOICES.tetrisRules.find((name) => name === tetrisRules) ?? RULE_PRESETS[0]!.name,
    softDropFactor: softDropFactor === 'instant' ? ('instant' as const) : (upTo1000(softDropFactor, 1) ?? 20),
    das: upTo1000(das, 0),
    arr: upTo1000(arr, 0),
  };
}

/** A stored game in one line. @throws GameError if it cannot be read. */
export function tetrisSummary(data: unknown): string {
  return summaryText(readTetrisFile(data).session);
}

/** The list of games reports a file that cannot be read; here it is passed over. */
function tryReading({ data }: StoredFile) {
  try {
    return data.kind === 'tetris' ? readTetrisFile(data) : undefined;
  } catch {
    return undefined;
  }
}

/** The game that was played last, if it can go on here: the page has no second board for a versus game. */
export function unfinishedGame(files: readonly StoredFile[]) {
  const file = files.find(({ data }) => data.kind === 'tetris');
  const read = file && tryReading(file);
  return read && !read.session.isOver && !read.session.rival ? { ...read, name: file.name } : undefined;
}

export type StoredScore = HighScore & { readonly startedAt: string };

/** Reading a file replays its game, so it is done once. */
const scores = new WeakMap<StoredFile, StoredScore | null>();

export function scoresIn(files: readonly StoredFile[]): StoredScore[] {
  return files.flatMap((file) => {
    if (!scores.has(file)) {
      const read = tryReading(file);
      const score = read?.session.highScore;
      scores.set(file, score ? { ...score, startedAt: read.startedAt } : null);
    }
    return scores.get(file) ?? [];
  });
}
