// The one way from a command's input to its games.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type AnyPosition, type GameDefinition, GameError, isGameError } from '@gridgames/core';
import type { GameFormats, GameRecord, ReadOptions } from '@gridgames/core/formats';
import { gameRecordOf } from '@gridgames/session';
import { inFile, readBytes } from '../../storage/files';
import { parseSave } from '../../storage/recordings';
import { printable } from '../../text';
import { notationFormats } from './notation-formats';
import { decode, type Input, openSource, readAll, type Source } from './source';

export type AnyRecord = GameRecord<AnyPosition>;

export async function formatsOf(game: GameDefinition): Promise<GameFormats<AnyPosition>> {
  return (await game.loadFormats?.()) ?? notationFormats(game);
}

/** What the app or a library stored. Other programs' JSON is for the game's reader. */
export function isSave({ file = '', head }: Source): boolean {
  if (/^\s*\{/.test(head) && /"version"\s*:/.test(head)) return true;
  return /\.json$/i.test(file) && !/"(?:board|position|moves)"\s*:/.test(head);
}

/** Its header starts with a century, and has zeros where no text would. */
function isWthor({ file = '', head }: Source): boolean {
  return /\.wtb$/i.test(file) || ([19, 20].includes(head.charCodeAt(0)) && head.includes('\0'));
}

/** WTHOR keeps its names in two files beside the games. */
function fileBeside(path: string | undefined, name: string): Uint8Array | undefined {
  const found = path && readdirSync(dirname(path)).find((file) => file.toUpperCase() === name);
  return found ? readBytes(join(dirname(path), found)) : undefined;
}

/** `options` has the rules' options too, for what does not give its own. */
export async function* readRecords(
  game: GameDefinition,
  source: Source,
  options: ReadOptions,
): AsyncGenerator<AnyRecord> {
  const wrongGame = new GameError('wrong-game', `It is not a game of ${game.title}.`);
  if (isSave(source)) {
    const saved = parseSave((await readAll(source)).toString());
    if (!('game' in saved) || saved.game.rules !== game.rules) throw wrongGame;
    yield gameRecordOf(saved);
  } else if (isWthor(source)) {
    if (game.id !== 'othello') throw wrongGame;
    const { readWthor } = await import('@gridgames/othello/formats');
    const names = {
      players: fileBeside(source.file, 'WTHOR.JOU'),
      tournaments: fileBeside(source.file, 'WTHOR.TRN'),
    };
    yield* readWthor(await readAll(source), names, options) as Iterable<unknown> as Iterable<AnyRecord>;
  } else if (source.head.slice(0, 4).includes('\0')) {
    // As UTF-16 has.
    throw new GameError('malformed', 'It is not UTF-8 text. Save it as UTF-8.');
  } else {
    yield* (await formatsOf(game)).streamGames(decode(source), options);
  }
}

/** The game of a file, for a command that was not told: the first that recognizes it, or else the first of all. */
export async function detectGame(
  source: Source,
  candidates: readonly GameDefinition[],
): Promise<GameDefinition> {
  if (isSave(source)) {
    const [, id] = /"(?:kind|game)"\s*:\s*"(?!gridgames)([\w-]+)"/.exec(source.head) ?? [];
    return candidates.find((game) => game.id === id) ?? candidates[0]!;
  }
  for (const game of candidates) {
    const isOwn = isWthor(source) ? game.id === 'othello' : (await formatsOf(game)).recognizes(source.head);
    if (isOwn || source.head.includes(`${game.rules.id}_`)) return game;
  }
  return candidates[0]!;
}

/** A reader's message as the user should see it. An argument of one line needs no line number. */
function messageAbout({ text, file }: Input, message: string): string {
  if (text === undefined || /[\r\n]/.test(text.trim())) return printable(inFile(file, { message }));
  return printable(message.replace(/^line 1(?:, m|: )/, (place) => (place.endsWith('m') ? 'M' : '')));
}

export function warn(input: Input, message: string): void {
  console.error(`gridgames: ${messageAbout(input, message)}`);
}

/** The warning for a number after the moves, where the command does not find out whether it is their score. */
export function uncheckedScore({ place, tags }: AnyRecord): string | null {
  return tags.score === undefined
    ? null
    : `${place}: ${tags.score} is taken for a score, and not for a move.`;
}

/** Runs what reads an input, and names the input in whatever it refuses. */
export async function reading<T>(input: Input, read: (source: Source) => Promise<T>): Promise<T> {
  try {
    return await read(await openSource(input));
  } catch (error) {
    throw isGameError(error) ? new Error(messageAbout(input, error.message)) : error;
  }
}

/** The one position of an input. An empty argument is the start. */
export function readOnePosition(game: GameDefinition, input: Input, options: object): Promise<AnyPosition> {
  return reading(input, async (source) => {
    if (input.text?.trim() === '') return game.rules.create(options);
    const onWarning = (message: string) => warn(source, message);
    let record: AnyRecord | undefined;
    for await (const next of readRecords(game, source, { ...options, onWarning })) {
      if (record) throw new GameError('malformed', `${next.place}: This is a second game; give only one.`);
      record = next;
    }
    if (!record) throw new GameError('malformed', 'It has no position.');
    const warning = uncheckedScore(record);
    if (warning) onWarning(warning);
    return record.position;
  });
}
