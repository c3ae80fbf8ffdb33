import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';

// Ink draws with this same instance, which does not heed NO_COLOR by itself.
if (process.env.NO_COLOR) chalk.level = 0;

export const paint = chalk;

/** Whether the terminal can show the boards' own colours. With sixteen or none, letters stand in for them. */
export const hasRichColor = chalk.level >= 2;

/** Paints in a colour of the terminal's palette, or a hex colour. */
export function inColor(color: string): ChalkInstance {
  return color.startsWith('#') ? chalk.hex(color) : chalk[color as ForegroundColorName];
}

/** A row of keys with their meanings. */
export function keyHelp(keys: Readonly<Record<string, string>>): string {
  return Object.entries(keys)
    .map(([key, meaning]) => `${chalk.bold(key)} ${chalk.dim(meaning)}`)
    .join('   ');
}
