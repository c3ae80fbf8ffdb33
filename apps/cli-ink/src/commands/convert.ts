import { existsSync, lstatSync, statSync } from 'node:fs';
import { isGameError } from '@gridgames/core';
import { FORMATS, type Format, readLine, writeGames } from '@gridgames/othello/formats';
import type { Command } from 'commander';
import { inFile, onFile, openOthelloFile } from '../files';
import { writeWhole } from '../storage/write-whole';
import { addExamples, choiceOption } from './arguments';

function checkMayWrite(path: string, force: boolean): void {
  if (!onFile(path, () => lstatSync(path, { throwIfNoEntry: false }))) return;
  if (!force) throw new Error(`${path} exists already; add --force to replace it.`);
  // An atomic write replaces whatever has the name, even a device.
  if (!onFile(path, () => statSync(path)).isFile()) throw new Error(`${path} is not a plain file.`);
}

function convert(file: string, format: Format): string {
  const isWrittenOut =
    /^\s*([-.xo*\s]{17}|(\d+\.\s*)?[a-h]\d[^./\\]*$|1\.\s*[a-h]\d\s)/i.test(file) && !existsSync(file);
  if (isWrittenOut) return writeGames([readLine(file)], format);
  try {
    return writeGames(openOthelloFile(file)(), format);
  } catch (error) {
    throw isGameError(error) ? new Error(inFile(file, error)) : error;
  }
}

export function addConvertCommand(program: Command): void {
  const command = program
    .command('convert')
    .description('Convert a file of Othello games to another format')
    .argument(
      '<file>',
      'GGF, PGN, OBF, WTHOR (.wtb) or transcripts; or one transcript or board line in its place',
    )
    .addOption(
      choiceOption(
        '--to <format>',
        'obf keeps only the last position, and transcript only the moves',
        FORMATS,
      ).makeOptionMandatory(),
    )
    .option('--out <path>', 'write to this file, not to standard output')
    .option('--force', 'replace that file if it exists')
    .action((file: string, { to, out, force = false }: { to: Format; out?: string; force?: boolean }) => {
      // The whole text is made first, so a fault in the last game leaves no half of a file.
      const text = convert(file, to);
      if (!text) throw new Error(`${file} has no games.`);
      if (out === undefined) {
        process.stdout.write(text);
        return;
      }
      checkMayWrite(out, force);
      onFile(out, () => writeWhole(out, text));
    });
  addExamples(command, [
    'gridgames convert WTH_2025.wtb --to pgn --out 2025.pgn',
    'gridgames convert f5d6c3 --to obf',
  ]);
}
