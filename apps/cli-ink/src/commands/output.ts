// The result of a command that makes a file.
import { lstatSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { onFile } from '../storage/files';
import { writeWhole } from '../storage/write-whole';
import { printable } from '../text';

export interface OutputFlags {
  readonly out?: string;
  readonly force?: boolean;
}

export function addOutputFlags(command: Command): Command {
  return command
    .option('--out <path>', 'write to this file, not to standard output')
    .option('--force', 'replace that file if it exists');
}

export function writeOutput(text: string, { out, force }: OutputFlags): void {
  if (out === undefined) {
    // A file or a pipe gets the names as they are; a terminal would obey some of their characters.
    process.stdout.write(process.stdout.isTTY ? text.split(/\r?\n/).map(printable).join('\n') : text);
    return;
  }
  if (onFile(out, () => lstatSync(out, { throwIfNoEntry: false }))) {
    if (!force) throw new Error(`${out} exists already; add --force to replace it.`);
    // An atomic write replaces whatever has the name, even a device.
    if (!onFile(out, () => statSync(out)).isFile()) throw new Error(`${out} is not a plain file.`);
  }
  onFile(out, () => writeWhole(out, text));
}
