import { MODES, Tetris, type TetrisOptions } from '@gridgames/tetris';
import type { Command } from 'commander';
import { TETRIS_NEEDS_A_TERMINAL } from '../lines';
import { TETRIS } from '../menu';
import { addExamples, anyWholeNumber, choiceOption, hasScreen, withUsageErrors } from './arguments';

export function addTetrisCommand(program: Command): void {
  const command = program
    .command(TETRIS.name)
    .description(TETRIS.summary)
    .addOption(
      choiceOption('--mode <mode>', '150 lines, 40 lines against the clock, two minutes, or no end', MODES),
    )
    .option('--level <n>', 'the starting level of marathon and endless (default: 1)', anyWholeNumber)
    .option('--seed <seed>', 'deals the same pieces every game')
    .action(async (options: TetrisOptions) => {
      withUsageErrors(command, () => Tetris.create(options));
      if (!hasScreen(command)) throw new Error(TETRIS_NEEDS_A_TERMINAL);
      await (await import('../screens')).showTetris(options);
    });
  addExamples(command, ['gridgames tetris --level 5', 'gridgames tetris --mode sprint --seed 42']);
}
