import { RULE_PRESETS } from '@gridgames/tetris/session';
import type { Command } from 'commander';
import { presetOptions } from '../menus/tetris-plan';
import { ProgressBar } from '../terminal/progress-bar';
import { addExamples, choiceOption, wholeNumber } from './arguments';

interface Flags {
  readonly height?: number;
  readonly hold: boolean;
  readonly rules: string;
  readonly nodes?: number;
  readonly solutions?: boolean;
  readonly json?: boolean;
}

async function run(fumen: string, pattern: string, flags: Flags, bar: ProgressBar): Promise<void> {
  const [{ readFumen, solutionsToFumen }, { perfectClearChance, perfectClearSolutions }] = await Promise.all([
    import('@gridgames/tetris/formats'),
    import('@gridgames/tetris/engine'),
  ]);
  const { board } = readFumen(fumen)[0]!;
  const { height, hold, nodes } = flags;
  const optionsFor = (noun: string) => ({
    ...presetOptions(flags.rules),
    height,
    hold,
    nodes,
    onProgress: ({ found, searched, total }: { found: number; searched: number; total: number }) =>
      bar.show(`${found} ${noun}`, () => (searched > 0 ? searched / total : null)),
  });
  const { solved, total } = await perfectClearChance(board, pattern, optionsFor('queues solved'));
  const found = flags.solutions ? await perfectClearSolutions(board, pattern, optionsFor('solutions')) : null;
  const pages = found?.length ? solutionsToFumen(board, found) : null;
  bar.stop();

  if (flags.json)
    return console.log(
      JSON.stringify({ solved, total, ...(found && { solutions: found.length, fumen: pages }) }),
    );
  console.log(`${solved} of ${total} queues clear the board (${((100 * solved) / total).toFixed(2)}%).`);
  if (found)
    console.log(`${found.length} solution${found.length === 1 ? '' : 's'}${pages ? `:\n${pages}` : '.'}`);
}

export function addPerfectClearCommand(program: Command): void {
  const names = RULE_PRESETS.map(({ name }) => name);
  const command = program
    .command('perfect-clear')
    .description("The chance of a Tetris perfect clear over a pattern's queues, and its solutions")
    .argument('<fumen>', "a fumen or its link; its first page's board is used")
    .argument('<pattern>', 'queues as solution-finder writes them, such as "*p4" or "T,[^T]p3"')
    .option('--height <n>', "the rows to clear (default: 4, or the board's height)", wholeNumber(1, 20))
    .option('--no-hold', 'play the pieces in order')
    .addOption(choiceOption('--rules <name>', 'which turns a piece has', names).default(names[0]))
    .option('--nodes <n>', 'the most placements to try (default: 1000000000)', wholeNumber(1, 1e15))
    .option('--solutions', 'also print every solution, as one fumen')
    .option('--json', 'print one JSON object')
    .action((fumen: string, pattern: string, flags: Flags) => {
      const bar = new ProgressBar();
      return run(fumen, pattern, flags, bar).finally(() => bar.stop());
    });
  addExamples(command, [
    'gridgames perfect-clear "v115@9gD8DeF8CeG8BeH8CeC8JeAgH" "*p4" --solutions',
    'gridgames perfect-clear "v115@vhAAgH" "[IOJL]p3,[IOJL]p3" --height 2',
  ]);
}
