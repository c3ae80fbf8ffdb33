import type { AnyPosition, EngineModule, GameDefinition } from '@gridgames/core';
import { type Bot, type BotContext, mctsBot, randomBot } from '@gridgames/core/bots';

export const BOTS = [
  { value: 'easy', label: 'Easy', about: 'The computer, as a beginner' },
  { value: 'medium', label: 'Medium', about: 'The computer, as a casual player' },
  { value: 'hard', label: 'Hard', about: 'The computer, as a strong player' },
  { value: 'master', label: 'Master', about: 'The computer at its best' },
  { value: 'mcts', label: 'MCTS', about: 'The computer, trying out many games' },
  { value: 'random', label: 'Random', about: 'The computer, playing any legal move' },
] as const;

export type BotName = (typeof BOTS)[number]['value'];

export const USUAL_BOT = 'medium';
const MOST_SIMULATIONS = 20_000;
const SIMULATIONS_TIMES_CELLS = 800_000;
const HINT_MS = 1000;

export function findBot(text: string): BotName | undefined {
  return BOTS.find(({ value }) => value === text.toLowerCase())?.value;
}

export function engineOf(game: GameDefinition): Promise<EngineModule<AnyPosition>> {
  if (!game.loadEngine) throw new Error(`${game.title} has no engine.`);
  return game.loadEngine();
}

export function botFor(game: GameDefinition, name: BotName): Bot<AnyPosition> {
  if (name === 'random') return randomBot();
  if (name === 'mcts') {
    // A count rather than a time, so that a seed repeats a game. A larger board's longer games get fewer.
    return (position, context) => {
      const cells = position.grid.rows * position.grid.cols;
      const iterations = Math.min(MOST_SIMULATIONS, Math.ceil(SIMULATIONS_TIMES_CELLS / cells));
      return mctsBot({ iterations })(position, context);
    };
  }
  return async (position, context) => (await engineOf(game)).createBot(name)(position, context);
}

export async function suggestMove(
  game: GameDefinition,
  position: AnyPosition,
  context: BotContext,
): Promise<unknown> {
  return (await engineOf(game)).createBot('master', { maxTimeMs: HINT_MS })(position, context);
}
