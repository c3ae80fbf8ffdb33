import type { GameDefinition } from '@gridgames/core';
import { type Command, InvalidArgumentError } from 'commander';
import { BOTS, USUAL_BOT } from '../match/opponents';
import { askSetup, type MatchFlags, nameFault, tidyName } from '../match/setup';
import { playByLines } from '../plain';
import { addExamples, addSizeOptions, choiceOption, rulesOptions, wholeNumber } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';
import { readPosition } from './input/games';

function parsePlayers(text: string): string[] {
  const names = text.split(',').map(tidyName);
  const fault =
    names.length > 2 ? 'Give one name, or two with a comma between.' : names.map(nameFault).find(Boolean);
  if (fault) throw new InvalidArgumentError(fault);
  return names;
}

export function addPlayCommand(program: Command, game: GameDefinition): void {
  const command = program.command(game.id).aliases(game.aliases).description(game.summary);
  addSizeOptions(command, game);
  if (game.pieces.length > 1) {
    const colors = game.pieces.flat().map((look) => look.name);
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
    .option('--from <position>', 'begin the first game from this position, or after these moves')
    .option('--plain', 'play line by line, with no escape codes')
    .action(async (flags: MatchFlags & { from?: string }) => {
      if (flags.bot && flags.players?.length === 2) {
        command.error('error: two players leave no seat for --bot; give one name to play the computer');
      }
      const options = rulesOptions(command, game);
      const position =
        flags.from === undefined ? game.rules.create(options) : await readPosition(game, flags.from, options);
      const questions = askSetup(game, position, flags);
      if (hasScreen(command)) await showOnScreen(command, { game, questions });
      else await playByLines(questions);
    });
  const examples = ['--players Ann --bot hard', '--players Ann,Ben --wins 3', `--from "${game.sampleMoves}"`];
  addExamples(
    addDisplayOptions(command),
    examples.map((example) => `gridgames ${game.id} ${example}`),
  );
}
