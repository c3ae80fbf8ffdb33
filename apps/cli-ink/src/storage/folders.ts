import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const home = process.env.GRIDGAMES_HOME && resolve(process.env.GRIDGAMES_HOME);
const { data, config } = home ? { data: home, config: home } : envPaths('gridgames', { suffix: '' });

export const GAMES_FOLDER = join(data, 'games');
export const SETTINGS_FILE = join(config, 'settings.json');
