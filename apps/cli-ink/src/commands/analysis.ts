import type { Command } from 'commander';
import { analyze, solve, type Task } from '../analysis/jobs';
import { runTask } from '../analysis/run';
import { BOARD_GAMES } from '../games';
import type { BoardGame } from '../games/board-game';
import { addExamples, addSizeOptions, rulesOptions, wholeNumber } from './arguments';

interface Flags {
  readonly file?: string;
  readonly empties?: number;
  readonly json?: boolean;
  readonly time?: number;
  readonly depth?: number;
}

const USUAL_TIME_MS = 1000;
const GAMES_WITH_ENGINES = BOARD_GAMES.filter((game) => game.loadEngine);

function parseTime(text: string): number {
  return /^\s*inf(inity)?\s*$/i.test(text) ? Infinity : wholeNumber(0, 2 ** 31 - 1)(text);
}

function examplesOf(name: string, game: BoardGame): string[] {
  return (game.positionExamples ?? []).map((example) => `gridgames ${name} ${game.name} ${example}`);
}

function addGameCommand(parent: Command, game: BoardGame, task: Task, hasLimits: boolean): void {
  const command = parent
    .command(game.name)
    .description(game.title)
    .argument(
      '[position]',
      'the moves so far; without it or --file, a position on each line of standard input',
    )
    .option('--file <path>', 'a file of positions or games')
    .option('--empties <n>', 'go back in each game to where this many cells were empty', wholeNumber())
    .option('--json', 'print one JSON object a line');
  if (hasLimits) {
    command.option(
      '--time <ms>',
      `time for each position, or "inf" for exact scores (default: ${USUAL_TIME_MS})`,
      parseTime,
    );
    command.option('--depth <plies>', 'how far to look; alone, it lifts the time limit', wholeNumber(1));
  }
  addSizeOptions(command, game);
  addExamples(command, examplesOf(parent.name(), game));
  command.action((text: string | undefined, { time, ...flags }: Flags) => {
    if (text !== undefined && flags.file !== undefined)
      command.error('error: give a position or --file, not both');
    const timeMs = hasLimits && !flags.depth ? (time ?? USUAL_TIME_MS) : time;
    return runTask(task, { ...flags, game, text, timeMs, options: rulesOptions(command, game) });
  });
}

export function addAnalysisCommands(program: Command): void {
  for (const [name, description, task] of [
    ['solve', "A position's exact score and best move", solve],
    ['analyze', 'Every move of a position, ranked', analyze],
  ] as const) {
    const parent = program.command(name).description(description);
    for (const game of GAMES_WITH_ENGINES) addGameCommand(parent, game, task, task === analyze);
    addExamples(
      parent,
      GAMES_WITH_ENGINES.flatMap((game) => examplesOf(name, game)),
    );
  }
}
