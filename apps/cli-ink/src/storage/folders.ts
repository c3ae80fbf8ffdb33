import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { removeStaleDrafts } from './write-whole';

const home = process.env.GRIDGAMES_HOME && resolve(process.env.GRIDGAMES_HOME);
const { data, config } = home ? { data: home, config: home } : envPaths('gridgames', { suffix: '' });

export const GAMES_FOLDER = join(data, 'games');
export const INDEX_FILE = join(data, 'games-index.json');
export const PROFILE_FILE = join(data, 'profile.json');
export const SETTINGS_FILE = join(config, 'settings.json');

let isTidy = false;

/** Clears away what killed runs have left, once in each run that uses these folders. */
export function tidyFolders(): void {
  if (isTidy) return;
  isTidy = true;
  removeStaleDrafts(GAMES_FOLDER, (name) => name.endsWith('.json'));
  for (const file of [INDEX_FILE, PROFILE_FILE, SETTINGS_FILE])
    removeStaleDrafts(dirname(file), (name) => name === basename(file));
}
