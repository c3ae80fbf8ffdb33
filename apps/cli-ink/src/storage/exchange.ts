// The analysis board's way in and out: pasted text, and files.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, resolve } from 'node:path';
import type { GameDefinition } from '@gridgames/core';
import { type ExportedGame, exportFormats, exportGame, type OpenedGame, openText } from '@gridgames/session';
import { BOARD_GAMES } from '../games';
import { printable } from '../text';
import { onFile, readBytes } from './files';
import { writeWhole } from './write-whole';

/** A path as it is typed, or as a terminal pastes a file that is dropped on it. */
function pathOf(text: string): string {
  return resolve(
    text
      .trim()
      .replace(/^(['"])(.*)\1$/, '$2')
      .replace(/^~(?=[\\/])/, homedir),
  );
}

/** The game of a text, or of the file that it names. */
export async function openGame(text: string, game?: GameDefinition): Promise<OpenedGame> {
  if (!text.trim()) throw new Error('There is nothing to open.');
  const path = pathOf(text);
  const isFile = existsSync(path) || /^[^\s:{(]+\.[a-z]{3,4}$/i.test(text.trim());
  const games = await openText(BOARD_GAMES, isFile ? new TextDecoder().decode(readBytes(path)) : text, {
    game,
  });
  if (games.length > 1)
    throw new Error(
      `It has ${games.length} games. Choose one with "gridgames replay FILE", and press @ there.`,
    );
  return games[0]!;
}

/** Writes a new file, in the format that its name ends with, and says so. */
export async function exportToFile(exported: ExportedGame, name: string): Promise<string> {
  const path = pathOf(name);
  const endings = (await exportFormats(exported.game)).map((format) => ({
    format,
    ending: format === 'transcript' ? '.txt' : `.${format}`,
  }));
  const chosen = endings.find(({ ending }) => ending === extname(path).toLowerCase());
  if (!chosen) throw new Error(`End the name with one of ${endings.map(({ ending }) => ending).join(' ')}`);
  if (existsSync(path)) throw new Error(`${path} exists already. Choose another name.`);
  const text = await exportGame(exported, chosen.format);
  onFile(path, () => writeWhole(path, text));
  return printable(`Wrote ${path}`);
}
