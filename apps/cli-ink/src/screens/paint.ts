import chalk from 'chalk';

// Node's judgement heeds NO_COLOR, which chalk's does not. Both would take CI to mean no terminal, and here there is one.
const { CI: _, ...environment } = process.env;
export const hasColor = process.stdout.hasColors(environment);

// Ink draws with this same instance. Every colour is an index into the palette of 256.
chalk.level = hasColor ? 2 : 0;
export const paint = chalk;

/** A row of keys with their meanings. */
export function keyHelp(keys: Readonly<Record<string, string>>): string {
  return Object.entries(keys)
    .map(([key, meaning]) => `${chalk.bold(key)} ${chalk.dim(meaning)}`)
    .join('   ');
}
