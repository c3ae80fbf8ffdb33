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

createProgram()
  .parseAsync()
  .catch((error: Error) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      console.error(`gridgames: ${printable(error.message)}`);
      process.exitCode = FAILURE;
    }
  });
