import { MODES, type Mode, Tetris } from '@gridgames/tetris';
import { isSpeed, RULE_PRESETS } from '@gridgames/tetris/session';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { TETRIS } from '../menus/main-menu';
import { boardOf } from '../menus/tetris-form';
import { DEFAULT_SPEEDS, presetOptions } from '../menus/tetris-plan';
import { TETRIS_NEEDS_A_TERMINAL } from '../plain';
import { addExamples, anyWholeNumber, choiceOption, withUsageErrors } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';

interface Flags {
  readonly mode?: Mode;
  readonly rules: string;
  readonly practice?: boolean;
  readonly level?: number;
  readonly seed?: string;
  readonly from?: string;
  readonly watch?: boolean;
  readonly versus?: boolean;
  readonly speed?: number;
}

function parseSpeed(text: string): number {
  const speed = Number(text.replace(',', '.'));
  if (isSpeed(speed)) return speed;
  throw new InvalidArgumentError('It must be a number from 0.1 to 20.');
}

export function addTetrisCommand(program: Command): void {
  const names = RULE_PRESETS.map(({ name }) => name);
  const command = program
    .command(TETRIS.id)
    .description(TETRIS.summary)
    .addOption(
      choiceOption(
        '--mode <mode>',
        '150 lines, 40 lines against the clock, two minutes, no end, or 18 rows of garbage',
        MODES,
      ),
    )
    .addOption(
      choiceOption(
        '--rules <name>',
        "the last two have the half turn, and other pieces' spins",
        names,
      ).default(names[0]),
    )
    .addOption(
      new Option('--practice', 'no gravity, with undo, finesse faults and perfect clears').conflicts([
        'watch',
        'versus',
      ]),
    )
    .option('--level <n>', 'the starting level of marathon and endless (default: 1)', anyWholeNumber)
    .option('--seed <seed>', 'deals the same pieces every game')
    .option('--from <fumen>', "start from the board of a fumen's first page")
    .option('--watch', 'the computer plays')
    .addOption(
      new Option('--versus', 'a match against the computer, with garbage').conflicts(['watch', 'mode']),
    )
    .option(
      '--speed <n>',
      `the computer's pieces a second (default: ${DEFAULT_SPEEDS.versus} in a match, else ${DEFAULT_SPEEDS.watch})`,
      parseSpeed,
    );

  addDisplayOptions(command).action(async (flags: Flags) => {
    const { mode, rules, practice, level, seed, from, watch, versus, speed } = flags;
    const role = versus ? 'versus' : watch ? 'watch' : null;
    if (speed && !role) command.error('error: --speed needs --watch or --versus');
    if (level !== undefined && level !== 1 && (mode === 'sprint' || mode === 'ultra' || mode === 'cheese'))
      command.error(`error: ${mode} is always played at level 1`);
    const options = {
      ...presetOptions(rules),
      mode,
      level,
      seed,
      board: from === undefined ? undefined : await boardOf(from),
    } as const;
    withUsageErrors(command, () => Tetris.create(options));
    if (!hasScreen(command)) throw new Error(TETRIS_NEEDS_A_TERMINAL);
    await showOnScreen(command, {
      kind: 'tetris',
      plan: {
        options,
        practice,
        computer: role ? { role, speed: speed ?? DEFAULT_SPEEDS[role] } : undefined,
      },
    });
  });
  addExamples(command, [
    'gridgames tetris --mode sprint --seed 42',
    'gridgames tetris --versus --speed 0.5',
    'gridgames tetris --practice --rules srs+',
    'gridgames tetris --watch',
  ]);
}
