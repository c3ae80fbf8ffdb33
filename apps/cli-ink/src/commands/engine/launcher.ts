import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

function shellScript(words: readonly string[]): string {
  return `#!/bin/sh\nexec ${words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')}\n`;
}

/** The code page lets the paths be UTF-8. `chcp` would swallow the manager's first commands, if it could read them. */
function batchFile(words: readonly string[]): string {
  return `@chcp 65001 >nul <nul\r\n@${words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ')}\r\n`;
}

/**
 * Writes a script that runs this program with these arguments, and returns its path. It names Node and the
 * program by their full paths, since a board that is started from the desktop may have neither on its PATH.
 */
export function writeLauncher(folder: string, name: string, args: readonly string[]): string {
  const isWindows = process.platform === 'win32';
  const path = resolve(join(folder, isWindows ? `${name}.bat` : name));
  if (existsSync(path)) throw new Error(`${path} exists already; delete it first.`);
  const words = [process.execPath, process.argv[1]!, ...args];
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, isWindows ? batchFile(words) : shellScript(words), { mode: 0o755, flag: 'wx' });
  return path;
}
