import { readFileSync, statSync } from 'node:fs';
import { GameError, isGameError } from '@gridgames/core';
import { reasonOf } from '../text/reason';

/** Just under the longest string that V8 can make. */
const MAX_FILE_MB = 500;

/** Runs a call on a file, and names the file in any failure. */
export function onFile<T>(path: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error).replace(/\.$/, '')}.`);
  }
}

export function checkFileSize(bytes: number, what = 'It'): void {
  if (bytes > MAX_FILE_MB * 1e6) {
    throw new GameError('too-large', `${what} is too large: the limit is ${MAX_FILE_MB} MB. Split the file.`);
  }
}

export function readBytes(path: string): Buffer {
  return onFile(path, () => {
    checkFileSize(statSync(path).size);
    return readFileSync(path);
  });
}

export function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** A message with its file's name in front: "games.ggf, game 12, move 31: d3 flips nothing." */
export function inFile(path: string | undefined, { message }: { message: string }): string {
  if (!path) return message;
  return `${path}${/^(game|line) \d/.test(message) ? ',' : ':'} ${message}`;
}

/** Runs a reader, and names the file in whatever it refuses. */
export function namingFile<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isGameError(error) ? new Error(inFile(path, error)) : error;
  }
}
