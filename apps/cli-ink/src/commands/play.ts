import { type GameDefinition, isGameError } from '@gridgames/core';
import { levelNumber } from '@gridgames/core/bots';
import {
  BOTS,
  type BotName,
  DEFAULT_BOT,
  gameSetup,
  nameError,
  normalizeName,
  parseBot,
  parseTimeControl,
  type SetupValues,
} from '@gridgames/session';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { playByLines, setUpByLines } from '../plain';
import { addExamples, addSizeOptions, choiceOption, rulesOptions, wholeNumber } from './arguments';
import { addDisplayOptions, BRIEF_HELP, hasScreen, showOnScreen } from './display';
import { readOnePosition } from './input/games';

interface Flags extends Readonly<Record<string, unknown>> {
  readonly players?: readonly string[];
  readonly bot?: BotName;
  readonly from?: string;
}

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

function checkClock(text: string): string {
  try {
    parseTimeControl(text);
    return text;
  } catch (error) {
    throw isGameError(error) ? new InvalidArgumentError(error.message) : error;
  }
}

function opponentValues({ players, bot }: Flags): object {
  if (bot === 'mcts' || bot === 'random') return { opponent: bot };
  if (bot) return { opponent: 'computer', level: levelNumber(bot) };
  return players?.length === 2 ? { opponent: 'person' } : {};
}

/** The flags that were given, as the set-up form has them. */
function formValues(game: GameDefinition, flags: Flags): SetupValues {
  const { players: [name, secondName] = [], color: piece, wins, clock, from, botDelay, seed } = flags;
  const values = {
    ...{ name, secondName, piece, wins, clock, from, botDelay, seed },
    ...opponentValues(flags),
    ...Object.fromEntries(
      game.options.map((spec) => [spec.name, flags[spec.name] === true ? 'yes' : flags[spec.name]]),
    ),
    starter: flags.second && 'second',
    opening: (flags.swap2 && 'swap2') ?? (flags.evenOpening && 'even') ?? (from && 'usual'),
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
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
  if (game.loadEngine) {
    const help = 'begin each game with random moves to a position that is level';
    command.addOption(new Option('--even-opening', help).conflicts(['from', 'swap2']));
  }
  command
    .option('--players <names>', 'two names with a comma between, or one to play the computer', parsePlayers)
    .option('--bot <bot>', `${BOT_FORMS}; with one name, ${DEFAULT_BOT} unless given`, parseBotName)
    .option('--second', 'the player named first moves second')
    .option('--wins <n>', 'play a match, won by the first to win this many games', wholeNumber(1))
    .option('--clock <time>', 'minutes each, and seconds added for every move, such as 5+3', checkClock)
    .option('--bot-delay <ms>', "the pause before the computer's move", wholeNumber())
    .option('--seed <seed>', "makes the computer's choices repeat")
    .option('--from <position>', 'begin the first game from this position, or after these moves')
    .option('--plain', 'play line by line, with no escape codes')
    .option('--brief', BRIEF_HELP)
    .action(async (flags: Flags) => {
      if (flags.bot && flags.players?.length === 2) {
        command.error('error: two players leave no seat for --bot; give one name to play the computer');
      }
      const options = rulesOptions(command, game);
      const from =
        flags.from === undefined ? undefined : await readOnePosition(game, { text: flags.from }, options);
      const values = formValues(game, flags);
      const isBrief = Boolean(command.optsWithGlobals().brief);
      if (!flags.players) {
        return hasScreen(command)
          ? showOnScreen(command, { kind: 'setup', game, values })
          : setUpByLines(game, values, isBrief);
      }
      // Nothing that was remembered counts here, so that a command means the same on any day.
      const setup = { ...(await gameSetup(game, { ...values, from: '' })), ...(from && { from }) };
      const start = { kind: 'new', game, setup } as const;
      return hasScreen(command)
        ? showOnScreen(command, { kind: 'board', start })
        : playByLines(start, isBrief);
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
