import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ProfileStore, parseProfile } from '@gridgames/session';
import { parseJson } from './fields';
import { namingFile, onFile, readText } from './files';
import { PROFILE_FILE } from './folders';
import { writeWhole } from './write-whole';

/** The remembered set-ups, and how the puzzles stand. */
export const profileFile: ProfileStore = {
  load: () =>
    existsSync(PROFILE_FILE)
      ? namingFile(PROFILE_FILE, () => parseProfile(parseJson(readText(PROFILE_FILE))))
      : null,
  save: (profile) =>
    onFile(PROFILE_FILE, () => {
      mkdirSync(dirname(PROFILE_FILE), { recursive: true, mode: 0o700 });
      writeWhole(PROFILE_FILE, `${JSON.stringify(profile)}\n`);
    }),
};
