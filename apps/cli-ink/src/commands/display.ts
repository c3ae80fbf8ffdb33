import type { Command } from 'commander';
import type { Opening } from '../components';
import { choiceOption } from './arguments';

/** These override the stored settings for one run. */
export function addDisplayOptions(command: Command): Command {
  return command
    .option('--ascii', 'draw with ASCII characters only')
    .addOption(choiceOption('--background <shade>', "the terminal's background", ['dark', 'light']))
    .option('--no-animation', 'show moves at once');
}

export const BRIEF_HELP = 'play line by line, and announce moves without the board, for a screen reader';

/** Screens need a terminal at both ends, and one that can move its cursor. */
export function hasScreen(command: Command): boolean {
  const { plain, brief } = command.optsWithGlobals();
  return !plain && !brief && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Ink is loaded only now, so that the other commands start without it. */
export async function showOnScreen(command: Command, opening: Opening): Promise<void> {
  const given = [command.parent, command].flatMap((level) =>
    ['ascii', 'background', 'animation']
      .filter((name) => level?.getOptionValueSource(name) === 'cli')
      .map((name) => [name, level!.getOptionValue(name)]),
  );
  await (await import('../components')).showScreens(opening, Object.fromEntries(given));
}
