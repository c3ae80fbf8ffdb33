import { type GameDefinition, isGameError } from '@gridgames/core';
import {
  BOTS,
  type BotName,
  DEFAULT_BOT,
  nameError,
  normalizeName,
  parseBot,
  parseTimeControl,
  type TimeControl,
} from '@gridgames/session';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { askSetup, type MatchFlags } from '../menus/setup';
import { playByLines } from '../plain';
import { addExamples, addSizeOptions, choiceOption, rulesOptions, wholeNumber } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';
import { readPosition } from './input/games';

function parsePlayers(text: string): string[] {
  const names = text.split(',').map(normalizeName);
  const error =
    names.length > 2 ? 'Give one name, or two with a comma between.' : names.map(nameError).find(Boolean);
  if (error) throw new InvalidArgumentError(error);
  return names;
}

const BOT_FORMS = `${BOTS.map((bot) => bot.value).join(', ')}, or a level from 1 to 20`;

function parseBotName(text: string): BotName {
  const bot = parseBot(text);
  if (!bot) throw new InvalidArgumentError(`Choose from ${BOT_FORMS}.`);
  return bot;
}

function parseClock(text: string): TimeControl {
  try {
    return parseTimeControl(text);
  } catch (error) {
    throw isGameError(error) ? new InvalidArgumentError(error.message) : error;
  }
}

export function addPlayCommand(program: Command, game: GameDefinition): void {
  const command = program.command(game.id).aliases(game.aliases).description(game.summary);
  addSizeOptions(command, game);
  if (game.pieces.length > 1) {
    const colors = game.pieces.flat().map((piece) => piece.name);
    command.addOption(choiceOption('--color <color>', 'the colour of the player named first', colors));
  }
  if (game.offersSwap2) {
    const help = 'the starter places three stones, and then colours are chosen';
    command.addOption(new Option('--swap2', help).conflicts('from'));
  }
  command
    .option('--players <names>', 'two names with a comma between, or one to play the computer', parsePlayers)
    .option('--bot <bot>', `${BOT_FORMS}; with one name, ${DEFAULT_BOT} unless given`, parseBotName)
    .option('--second', 'the player named first moves second')
    .option('--wins <n>', 'play a match, won by the first to win this many games', wholeNumber(1))
    .option('--clock <time>', 'minutes each, and seconds added for every move, such as 5+3', parseClock)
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
      const questions = askSetup(game, flags, position);
      if (hasScreen(command)) await showOnScreen(command, { kind: 'board', game, questions });
      else await playByLines(questions);
    });
  const examples = [
    '--players Ann --bot hard',
    '--players Ann,Ben --wins 3 --clock 5+3',
    `--from "${game.sampleMoves}"`,
  ];
  addExamples(
    addDisplayOptions(command),
    examples.map((example) => `gridgames ${game.id} ${example}`),
  );
}
