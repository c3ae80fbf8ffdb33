#!/usr/bin/env node
import { CommanderError } from 'commander';
import { createProgram } from './commands/program';
import { guardStandardOutput } from './terminal/standard-output';
import { printable } from './text';

const FAILURE = 1;
const WRONG_USAGE = 2;

guardStandardOutput();

// A board, or one of Gomocup's openings, may start with a dash. A space before it keeps it from being taken for an option.
const args = process.argv.map((arg) => (/^-(?:[-.xo*bw01\s,/|]{8}|\d+\s*,)/i.test(arg) ? ` ${arg}` : arg));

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
