import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { GameError } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../games';
import { checkFileSize } from '../storage/files';
import { parseSave } from '../storage/recordings';
import { addExamples, choiceOption } from './arguments';
import { addGameFlags, gameOf } from './input/flags';
import { type AnyRecord, formatsOf, reading, readRecords, warn } from './input/games';
import { type Input, readAll, type Source } from './input/source';
import { addOutputFlags, type OutputFlags, writeOutput } from './output';

/** Named here, so that the help loads no game's formats. */
const FORMATS = ['ggf', 'pgn', 'sgf', 'obf', 'psq', 'kaggle', 'transcript', 'fumen'];

/** A game may be written out in place of a file's name. */
function inputOf(argument: string | undefined): Input {
  if (argument === undefined || argument === '-') return {};
  const isName =
    /^[^\s:;]*\.[a-z]{1,5}$|^(?:\.{0,2}\/|~|[a-z]:\\)|^[a-z]{2}[^\s:_]*$/i.test(argument) &&
    !/^[-.xo]{16}/i.test(argument);
  return isName || existsSync(argument) ? { file: argument } : { text: argument };
}

async function toFumen(source: Source): Promise<string> {
  const { replayToFumen } = await import('@gridgames/tetris/formats');
  const saved = parseSave((await readAll(source)).toString());
  if ('game' in saved) throw new GameError('wrong-game', 'It is not a game of Tetris.');
  return `${replayToFumen(saved)}\n`;
}

async function convert(command: Command, source: Source, format: string): Promise<string> {
  const writers = [];
  for (const game of BOARD_GAMES) if ((await formatsOf(game)).FORMATS.includes(format)) writers.push(game);
  const [game, options] = await gameOf(command, source, writers);
  const { FORMATS: known, writeGames } = await formatsOf(game);
  if (!known.includes(format)) {
    throw new GameError(
      'wrong-game',
      `${game.title} can be written as ${known.join(' or ')}, but not as ${format}.`,
    );
  }

  // Each game is written as it is read, since its text takes far less memory than its record.
  const texts: string[] = [];
  const write = (record: AnyRecord) => {
    try {
      return writeGames([record], format);
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(/^game 1/, record.place ?? 'game 1');
      throw error;
    }
  };
  let length = 0;
  const bytes = await readAll(source);
  const isSound = isUtf8(bytes);
  const onWarning = (message: string) => warn(source, message);
  for await (const record of readRecords(game, { ...source, chunks: [bytes] }, { ...options, onWarning })) {
    const text = write(record);
    length += text.length;
    checkFileSize(length, 'The result');
    if (!isSound && text.includes('\uFFFD')) {
      throw new GameError(
        'malformed',
        `${record.place}: Its text is not UTF-8, and would be damaged. Save the file as UTF-8.`,
      );
    }
    texts.push(text);
  }
  if (texts.length === 0) throw new Error(`${source.file ?? 'The input'} has no games.`);
  return texts.join('');
}

export function addConvertCommand(program: Command): void {
  const command = program
    .command('convert')
    .description('Convert a file of games to another format, or a saved Tetris game to a fumen')
    .argument(
      '[file]',
      'a file of games or a saved .json game, or one game written out; without it, standard input',
    )
    .addOption(
      choiceOption(
        '--to <format>',
        'obf and kaggle keep only the last position, and transcript only the moves',
        FORMATS,
      ).makeOptionMandatory(),
    );
  addGameFlags(addOutputFlags(command)).action(
    async (file: string | undefined, flags: OutputFlags & { to: string }) => {
      // The whole text is made first, so a fault in the last game leaves no half of a file.
      const text = await reading(inputOf(file), (source) =>
        flags.to === 'fumen' ? toFumen(source) : convert(command, source, flags.to),
      );
      writeOutput(text, flags);
    },
  );
  addExamples(command, [
    'gridgames convert WTH_2025.wtb --to pgn --out 2025.pgn',
    'gridgames convert f5d6c3 --to obf',
    'gridgames convert game.psq --to sgf',
  ]);
}
