#!/usr/bin/env node
import { CommanderError } from 'commander';
import { createProgram } from './commands/program';
import { printable } from './text';

const FAILURE = 1;
const WRONG_USAGE = 2;

// A reader such as `head` may close the pipe once it has enough, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : FAILURE),
);

// An Othello board line may start with dashes. A space before it keeps it from being taken for an option.
const args = process.argv.map((arg) => (/^-[-.xo*\s]{15}/i.test(arg) ? ` ${arg}` : arg));

createProgram()
  .parseAsync(args)
  .catch((error: Error) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      console.error(`gridgames: ${printable(error.message)}`);
      process.exitCode = FAILURE;
    }
  });
