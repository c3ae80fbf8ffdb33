import { existsSync, lstatSync, statSync } from 'node:fs';
import { GameError } from '@gridgames/core';
import type { Othello } from '@gridgames/othello';
import { FORMATS, type Format, type GameRecord, readLine, writeGames } from '@gridgames/othello/formats';
import type { Command } from 'commander';
import { namingFile, onFile, openOthelloFile } from '../storage/files';
import { isSave, readSave } from '../storage/recordings';
import { writeWhole } from '../storage/write-whole';
import { printable } from '../text';
import { addExamples, choiceOption } from './arguments';

function checkMayWrite(path: string, force: boolean): void {
  if (!onFile(path, () => lstatSync(path, { throwIfNoEntry: false }))) return;
  if (!force) throw new Error(`${path} exists already; add --force to replace it.`);
  // An atomic write replaces whatever has the name, even a device.
  if (!onFile(path, () => statSync(path)).isFile()) throw new Error(`${path} is not a plain file.`);
}

function recordOfSave(file: string): GameRecord {
  const saved = readSave(file);
  if (!('game' in saved) || saved.position.game !== 'othello')
    throw new GameError('wrong-game', 'It is not a game of Othello.');
  const { players, resigned } = saved;
  const position = saved.position as Othello;
  const { finalScore, options } = position;
  // By custom, resigning gives up the whole board.
  const result = resigned
    ? (resigned === 1 ? -1 : 1) * options.size ** 2
    : finalScore
      ? finalScore[1] - finalScore[2]
      : undefined;
  return {
    position,
    black: players[1].name,
    white: players[2].name,
    result,
    tags: resigned ? { ending: 'resigned' } : {},
  };
}

function convert(file: string, format: Format): string {
  const isWrittenOut =
    /^\s*([-.xo*\s]{17}|(\d+\.\s*)?[a-h]\d[^./\\]*$|1\.\s*[a-h]\d\s)/i.test(file) && !existsSync(file);
  if (isWrittenOut) return writeGames([readLine(file)], format);
  return namingFile(file, () =>
    writeGames(isSave(file) ? [recordOfSave(file)] : openOthelloFile(file)(), format),
  );
}

async function toFumen(file: string): Promise<string> {
  const { replayToFumen } = await import('@gridgames/tetris/formats');
  return namingFile(file, () => {
    const saved = readSave(file);
    if ('game' in saved) throw new GameError('wrong-game', 'It is not a game of Tetris.');
    return `${replayToFumen(saved)}\n`;
  });
}

export function addConvertCommand(program: Command): void {
  const command = program
    .command('convert')
    .description('Convert a file of Othello games to another format, or a saved Tetris game to a fumen')
    .argument(
      '<file>',
      'GGF, PGN, OBF, WTHOR (.wtb), transcripts or a saved .json game; or one transcript or board line in its place',
    )
    .addOption(
      choiceOption('--to <format>', 'obf keeps only the last position, and transcript only the moves', [
        ...FORMATS,
        'fumen',
      ]).makeOptionMandatory(),
    )
    .option('--out <path>', 'write to this file, not to standard output')
    .option('--force', 'replace that file if it exists')

    .action(
      async (
        file: string,
        { to, out, force = false }: { to: Format | 'fumen'; out?: string; force?: boolean },
      ) => {
        // The whole text is made first, so a fault in the last game leaves no half of a file.
        const text = to === 'fumen' ? await toFumen(file) : convert(file, to);
        if (!text) throw new Error(`${file} has no games.`);
        if (out === undefined) {
          // A file or a pipe gets the names as they are; a terminal would obey some of their characters.
          process.stdout.write(process.stdout.isTTY ? text.split('\n').map(printable).join('\n') : text);
          return;
        }
        checkMayWrite(out, force);
        onFile(out, () => writeWhole(out, text));
      },
    );
  addExamples(command, [
    'gridgames convert WTH_2025.wtb --to pgn --out 2025.pgn',
    'gridgames convert f5d6c3 --to obf',
  ]);
}
