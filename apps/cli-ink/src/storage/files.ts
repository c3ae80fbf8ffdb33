import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isGameError } from '@gridgames/core';
import type { OthelloOptions } from '@gridgames/othello';
import { type GameRecord, type ReadOptions, readGames, readWthor } from '@gridgames/othello/formats';

/** An error in a person's words: "no such file or directory", without the system call's name. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Runs a call on a file, and names the file in any failure. */
export function onFile<T>(path: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}.`);
  }
}

const readBytes = (path: string) => onFile(path, () => readFileSync(path));

export function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8; or, if it is a WTHOR file, name it .wtb.`);
  }
}

/** WTHOR keeps its names in two files beside the games. */
function fileBeside(path: string, name: string): Uint8Array | undefined {
  const found = readdirSync(dirname(path)).find((file) => file.toUpperCase() === name);
  return found ? readBytes(join(dirname(path), found)) : undefined;
}

/** Reads an Othello file of any format once, and gives its games as often as they are asked for. */
export function openOthelloFile(
  path: string,
): (options?: ReadOptions & OthelloOptions) => Iterable<GameRecord> {
  if (!/\.wtb$/i.test(path)) {
    const text = readText(path);
    return (options) => readGames(text, options);
  }
  const bytes = readBytes(path);
  const names = { players: fileBeside(path, 'WTHOR.JOU'), tournaments: fileBeside(path, 'WTHOR.TRN') };
  return (options) => readWthor(bytes, names, options);
}

/** A refusal with its file's name in front: "games.ggf, game 12, move 31: d3 flips nothing." */
export function inFile(path: string | undefined, { message }: Error): string {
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
