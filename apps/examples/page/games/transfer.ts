// Export and import. An export is laid out as the terminal app's home folder, so that app reads it as it is.
import { checkObject, checkSave } from '@gridgames/core';
import { importGame } from '@gridgames/react';
import { changeProfile, mergeProfiles, parseProfile, readSession } from '@gridgames/session';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { BOARD_GAMES } from '../../src/board-games';
import { checkSize } from '../files';
import { store } from '../store';
import { tetrisSummary } from '../tetris/stored';

/** One that cannot be read must not keep the games from being exported. */
function profileToExport(): unknown {
  try {
    return store.profile.load();
  } catch {
    return null;
  }
}

export function exportAll(): Uint8Array<ArrayBuffer> {
  const { files, settings } = store.state;
  const profile = profileToExport();
  const texts = files.map(({ name, text }) => [`games/${name}`, text]);
  if (settings.game) texts.push(['settings.json', JSON.stringify(settings, null, 2)]);
  if (profile) texts.push(['profile.json', JSON.stringify(profile, null, 2)]);
  return zipSync(
    Object.fromEntries(texts.map(([path, text]) => [path, strToU8(text!)])),
  ) as Uint8Array<ArrayBuffer>;
}

const baseName = (path: string) => path.split(/[/\\]/).at(-1)!;

/** The JSON files in a zip, but for the terminal app's cache and the hidden files that macOS adds. */
function unzip(bytes: Uint8Array): [string, Uint8Array][] {
  let total = 0;
  const entries = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^(?!\.|games-index).*\.json$/i.test(baseName(name))) return false;
      total += originalSize;
      checkSize(total);
      return true;
    },
  });
  return Object.entries(entries).map(([path, content]) => [baseName(path), content]);
}

const NOT_OURS =
  'It is no game or settings file of gridgames. Files of other programs open on the analysis board.';

function parse(bytes: Uint8Array): Record<string, unknown> {
  const text = new TextDecoder().decode(bytes).trim();
  if (!text.startsWith('{')) throw new Error(NOT_OURS);
  return checkObject('A save', JSON.parse(text), 'malformed');
}

function importOne(name: string, bytes: Uint8Array): 'added' | 'known' | 'settings' {
  const data = parse(bytes);
  switch (data.game) {
    case 'gridgames-settings':
      store.changeSettings(checkSave(data, data.game, 1));
      return 'settings';
    case 'gridgames-profile':
      changeProfile(store.profile, (profile) => mergeProfiles(profile, parseProfile(data)));
      return 'settings';
    case 'gridgames':
      if (data.kind === 'tetris') tetrisSummary(data);
      else readSession(BOARD_GAMES, data);
      return importGame(store, BOARD_GAMES, data as { kind: string; startedAt: string }, name)
        ? 'added'
        : 'known';
    default:
      throw new Error(NOT_OURS);
  }
}

/** Imports all that it can. Returns what was done, and a line for each file that could not be read. */
export async function importFiles(files: readonly File[]): Promise<{ summary: string; errors: string[] }> {
  const counts = { added: 0, known: 0, settings: 0 };
  const errors: string[] = [];
  const report = (name: string) => (error: Error) => void errors.push(`${name}: ${error.message}`);

  async function importFile(file: File): Promise<void> {
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const [name, content] of /\.zip$/i.test(file.name) ? unzip(bytes) : [[file.name, bytes] as const]) {
      try {
        counts[importOne(name, content)]++;
      } catch (error) {
        report(name)(error as Error);
      }
    }
  }
  for (const file of files) await importFile(file).catch(report(file.name));

  const games = (count: number) => `${count} game${count === 1 ? '' : 's'}`;
  const known = counts.known > 0 ? ` Already here: ${games(counts.known)}.` : '';
  return {
    summary: `Imported ${games(counts.added)}${counts.settings > 0 ? ' and the settings' : ''}.${known}`,
    errors,
  };
}
