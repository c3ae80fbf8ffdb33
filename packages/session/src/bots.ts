import {
  type AnyPosition,
  describeValue,
  type GameDefinition,
  GameError,
  isIntegerIn,
} from '@gridgames/core';
import {
  type Bot,
  type BotOptions,
  LEVELS,
  type Level,
  levelNumber,
  mctsBot,
  randomBot,
} from '@gridgames/core/bots';

/** A built-in opponent: a level, by its name or from 1 to 20, or one of the two bots that play any game. */
export type BotName = Level | number | 'mcts' | 'random';

/** The opponents that have names, for a menu. */
export const BOTS = [
  { value: 'easy', label: 'Easy', about: 'The computer, as a beginner' },
  { value: 'medium', label: 'Medium', about: 'The computer, as a casual player' },
  { value: 'hard', label: 'Hard', about: 'The computer, as a strong player' },
  { value: 'master', label: 'Master', about: 'The computer at its best' },
  { value: 'mcts', label: 'Playouts', about: 'The computer, trying out many random games' },
  { value: 'random', label: 'Random', about: 'The computer, playing any legal move' },
] as const;

/** The opponent for a player who has not chosen one. */
export const DEFAULT_BOT = 'medium';

const MAX_SIMULATIONS = 20_000;
const SIMULATIONS_TIMES_CELLS = 800_000;
/** In a game with no engine, each level gets this share of the simulations of the one above. */
const SIMULATIONS_PER_LEVEL = 0.7;

function isBotName(value: unknown): value is BotName {
  return isIntegerIn(value, 1, LEVELS.master) || BOTS.some((bot) => bot.value === value);
}

export function checkBotName(value: unknown): BotName {
  if (isBotName(value)) return value;
  const names = BOTS.map((bot) => bot.value).join(', ');
  throw new GameError(
    'invalid-options',
    `A bot must be ${names} or a level from 1 to ${LEVELS.master}, not ${describeValue(value)}.`,
  );
}

/** The opponent that a person typed, such as "Hard" or "12"; undefined if there is none of that name. */
export function parseBot(text: string): BotName | undefined {
  const word = text.trim().toLowerCase();
  const name = /^\d+$/.test(word) ? Number(word) : word;
  return isBotName(name) ? name : undefined;
}

/** "hard", or "level 12". A number that has a name goes by it, so that one opponent has one record. */
export function botText(bot: BotName | 'custom'): string {
  if (typeof bot === 'string') return bot;
  return Object.entries(LEVELS).find(([, number]) => number === bot)?.[0] ?? `level ${bot}`;
}

/** A count rather than a time, so that a seed repeats a game. A larger board's longer games get fewer. */
function simulatingBot(share: number): Bot<AnyPosition> {
  return (position, context) => {
    const cells = position.grid.rows * position.grid.cols;
    const iterations = Math.ceil(share * Math.min(MAX_SIMULATIONS, SIMULATIONS_TIMES_CELLS / cells));
    return mctsBot({ iterations })(position, context);
  };
}

/** The bot of that name, with the game's engine imported if it needs it. A game with no engine is played by MCTS. */
export async function loadBot(
  game: GameDefinition,
  name: BotName,
  options?: BotOptions<AnyPosition>,
): Promise<Bot<AnyPosition>> {
  if (name === 'random') return randomBot();
  if (name === 'mcts') return simulatingBot(1);
  if (game.loadEngine) return (await game.loadEngine()).createBot(name, options);
  return simulatingBot(SIMULATIONS_PER_LEVEL ** (LEVELS.master - levelNumber(name)));
}

/** A seat's level from 1 to 20; null for a person, and for a bot that has none. */
export function levelOf(bot: BotName | 'custom' | null): number | null {
  return bot === null || bot === 'custom' || bot === 'mcts' || bot === 'random' ? null : levelNumber(bot);
}
