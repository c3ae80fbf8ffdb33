import chalk from 'chalk';
import { settings } from '../storage/settings';

// Node's judgement heeds NO_COLOR, which chalk's does not. Both would take CI to mean no terminal, and here there is one.
const { CI: _, ...environment } = process.env;
export const hasColor = process.stdout.hasColors(environment);

// Ink draws with this same instance. Every colour is an index into the palette of 256.
chalk.level = hasColor ? 2 : 0;
export const paint = chalk;

/** Paints in the shade that shows on the terminal's own background. */
export function shade(onDark: number, onLight: number): (text: string) => string {
  return (text) => chalk.ansi256(settings.current.background === 'dark' ? onDark : onLight)(text);
}

export const accent = shade(80, 25);
export const alarm = shade(203, 160);
export const caution = shade(214, 130);
export const cheer = shade(77, 28);

const ASCII: Readonly<Record<string, string>> = {
  '│': '|',
  '─': '-',
  ...Object.fromEntries([...'┌┬┐├┼┤└┴┘'].map((crossing) => [crossing, '+'])),
  '✓': 'v',
  '✗': 'x',
  '·': '.',
  '…': '~',
  '█': '#',
  '░': ':',
  '▒': '%',
  '←': '<',
  '→': '>',
  '↑': '^',
  '↓': 'v',
};

/** A frame with its lines and blocks in ASCII, if that is set. People's names stay as they are. */
export function inCharacterSet(frame: string): string {
  return settings.current.ascii
    ? frame.replace(/[^\0-~]/g, (character) => ASCII[character] ?? character)
    : frame;
}

/** A row of keys with their meanings. */
export function keyHelp(keys: Readonly<Record<string, string>>): string {
  return Object.entries({ ...keys, '?': 'help' })
    .map(([key, meaning]) => `${chalk.bold(key)} ${chalk.dim(meaning)}`)
    .join('  ');
}

export function textField(text: string): string {
  return `${text}${hasColor ? chalk.inverse(' ') : '_'}`;
}
