import { DIFFICULTIES, type Difficulty } from '@gridgames/session';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { askPuzzles, PUZZLE_GAMES } from '../menus/puzzles';
import { puzzlesByLines } from '../plain';
import { addExamples, choiceOption } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';

interface Flags {
  readonly daily?: boolean;
  readonly mine?: boolean;
  readonly difficulty?: Difficulty;
  readonly seed?: string;
}

const GAME_IDS = PUZZLE_GAMES.map((game) => game.id).join(', ');

function parseGame(text: string) {
  const name = text.trim().toLowerCase();
  const game = PUZZLE_GAMES.find(({ id, aliases }) => id === name || aliases.includes(name));
  if (!game) throw new InvalidArgumentError(`Choose from ${GAME_IDS}.`);
  return game;
}

export function addPuzzleCommand(program: Command): void {
  const difficulties = DIFFICULTIES.map(({ value }) => value);
  const command = program
    .command('puzzle')
    .description('Find the one move that wins')
    .argument('[game]', `${GAME_IDS}; asked for unless given`, parseGame)
    .addOption(
      new Option('--daily', "today's puzzle, the same for everyone").conflicts([
        'mine',
        'difficulty',
        'seed',
      ]),
    )
    .addOption(
      new Option('--mine', 'your own mistakes, until you have solved them').conflicts(['difficulty', 'seed']),
    )
    .addOption(
      choiceOption('--difficulty <level>', 'of the endless puzzles; medium unless given', difficulties),
    )
    .option('--seed <seed>', 'makes the endless puzzles repeat')
    .option('--plain', 'solve line by line, with no escape codes')
    .action(async (game, { daily, mine, difficulty, seed }: Flags) => {
      const kind = (daily && 'daily') || (mine && 'mine') || undefined;
      const questions = askPuzzles({ game, kind, difficulty, seed });
      if (hasScreen(command)) await showOnScreen(command, { kind: 'puzzles', questions });
      else await puzzlesByLines(questions);
    });
  addExamples(addDisplayOptions(command), [
    'gridgames puzzle othello --daily',
    'gridgames puzzle connect-four --mine',
    'gridgames puzzle gomoku --difficulty hard',
  ]);
}
