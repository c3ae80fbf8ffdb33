import { type Command, InvalidArgumentError } from 'commander';
import type { BoardGame } from '../games/board-game';
import { playByLines } from '../lines';
import { BOTS, USUAL_BOT } from '../match/opponents';
import { askSetup, type MatchFlags, nameFault, tidyName } from '../match/setup';
import { addExamples, addSizeOptions, choiceOption, rulesOptions, wholeNumber } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';

function parsePlayers(text: string): string[] {
  const names = text.split(',').map(tidyName);
  const fault =
    names.length > 2 ? 'Give one name, or two with a comma between.' : names.map(nameFault).find(Boolean);
  if (fault) throw new InvalidArgumentError(fault);
  return names;
}

export function addPlayCommand(program: Command, game: BoardGame): void {
  const command = program.command(game.name).aliases(game.aliases).description(game.summary);
  addSizeOptions(command, game);
  if (game.looks.length > 1) {
    const colors = game.looks.flat().map((look) => look.name);
    command.addOption(choiceOption('--color <color>', 'the colour of the player named first', colors));
  }
  const bots = BOTS.map((bot) => bot.value);
  command
    .option('--players <names>', 'two names with a comma between, or one to play the computer', parsePlayers)
    .addOption(
      choiceOption(
        '--bot <bot>',
        `the computer's way of playing; with one name, ${USUAL_BOT} unless given`,
        bots,
      ),
    )
    .option('--second', 'the player named first moves second')
    .option('--wins <n>', 'play a match, won by the first to win this many games', wholeNumber(1))
    .option('--bot-delay <ms>', "the pause before the computer's move", wholeNumber())
    .option('--seed <seed>', "makes the computer's choices repeat")
    .option('--from <moves>', 'begin the first game after these moves')
    .option('--plain', 'play line by line, with no escape codes')
    .action(async (flags: MatchFlags & { from?: string }) => {
      if (flags.bot && flags.players?.length === 2) {
        command.error('error: two players leave no seat for --bot; give one name to play the computer');
      }
      const position = game.rules.fromNotation(flags.from ?? '', rulesOptions(command, game));
      const questions = askSetup(game, position, flags);
      if (hasScreen(command)) await showOnScreen(command, { game, questions });
      else await playByLines(questions);
    });
  const examples = ['--players Ann --bot hard', ...game.examples];
  addExamples(
    addDisplayOptions(command),
    examples.map((example) => `gridgames ${game.name} ${example}`),
  );
}
