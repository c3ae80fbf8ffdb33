import type { GameDefinition } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../../games';
import { addExamples, addSizeOptions, rulesOptions, wholeNumber } from '../arguments';
import { analyze, solve, type Task } from './jobs';
import { review } from './review';
import { runTask } from './run';

interface Flags {
  readonly file?: string;
  readonly empties?: number;
  readonly json?: boolean;
  readonly time?: number;
  readonly depth?: number;
}

const DEFAULT_TIME_MS = 1000;

interface Kind {
  readonly name: string;
  readonly description: string;
  readonly task: Task;
  /** What holds without `--time`, for its help. */
  readonly time: string;
}

const KINDS: readonly Kind[] = [
  {
    name: 'solve',
    description: "A position's exact score and best move",
    task: solve,
    time: 'default: a fixed amount of work',
  },
  {
    name: 'analyze',
    description: 'Every move of a position, ranked',
    task: analyze,
    time: `default: ${DEFAULT_TIME_MS}`,
  },
  {
    name: 'review',
    description: 'A verdict on each move of a game, and its graph',
    task: review,
    time: 'default: 400, or more while scores are exact',
  },
];

function parseTime(text: string): number {
  return /^\s*inf(inity)?\s*$/i.test(text) ? Infinity : wholeNumber(0, 2 ** 31 - 1)(text);
}

function examplesOf(name: string, game: GameDefinition): string[] {
  return [`"${game.sampleMoves}"`, '--file games.txt --json'].map(
    (example) => `gridgames ${name} ${game.id} ${example}`,
  );
}

function addGameCommand(parent: Command, game: GameDefinition, { task, time: defaultTime }: Kind): void {
  const command = parent
    .command(game.id)
    .aliases(game.aliases)
    .description(game.title)
    .argument(
      '[position]',
      'the moves so far, a board or a game; without it or --file, they come from standard input',
    )
    .option('--file <path>', 'a file of positions or games, or a saved .json game')
    .option('--empties <n>', 'go back in each game to where this many cells were empty', wholeNumber())
    .option('--json', 'print one JSON object a line')
    .option('--time <ms>', `time for each position, or "inf" for no limit (${defaultTime})`, parseTime);
  if (task !== solve) {
    command.option('--depth <plies>', 'how far to look; alone, it lifts the time limit', wholeNumber(1));
  }
  addSizeOptions(command, game);
  addExamples(command, examplesOf(parent.name(), game));
  command.action((text: string | undefined, { time, ...flags }: Flags) => {
    if (text !== undefined && flags.file !== undefined)
      command.error('error: give the moves or --file, not both');
    const timeMs = task === analyze && !flags.depth ? (time ?? DEFAULT_TIME_MS) : time;
    const options = rulesOptions(command, game);
    return runTask(task, { ...flags, game, text, timeMs, options, fillsEngine: task === review });
  });
}

export function addAnalysisCommands(program: Command): void {
  for (const kind of KINDS) {
    const parent = program.command(kind.name).description(kind.description);
    for (const game of BOARD_GAMES) addGameCommand(parent, game, kind);
    addExamples(
      parent,
      BOARD_GAMES.flatMap((game) => examplesOf(kind.name, game)),
    );
  }
}
