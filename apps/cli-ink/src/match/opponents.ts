import { type Bot, mctsBot, randomBot } from '@gridgames/core/bots';
import type { Choice } from '../dialogue';
import type { AnyPosition, BoardGame, EngineEntry } from '../games/board-game';

const LEVELS = [
  { value: 'easy', label: 'Easy', about: 'The computer, as a beginner' },
  { value: 'medium', label: 'Medium', about: 'The computer, as a casual player' },
  { value: 'hard', label: 'Hard', about: 'The computer, as a strong player' },
  { value: 'master', label: 'Master', about: 'The computer at its best' },
] as const;

const GENERAL_BOTS = [
  { value: 'mcts', label: 'MCTS', about: 'The computer, trying out many games' },
  { value: 'random', label: 'Random', about: 'The computer, playing any legal move' },
] as const;

export type BotName = (typeof LEVELS | typeof GENERAL_BOTS)[number]['value'];

export function botsOf(game: BoardGame): readonly Choice<BotName>[] {
  return game.loadEngine ? [...LEVELS, ...GENERAL_BOTS] : GENERAL_BOTS;
}

export function usualBot(game: BoardGame): BotName {
  return game.loadEngine ? 'medium' : 'mcts';
}

const MOST_SIMULATIONS = 20_000;
const SIMULATIONS_TIMES_CELLS = 800_000;

export function botFor(game: BoardGame, name: BotName): Bot<AnyPosition> {
  if (name === 'random') return randomBot();
  if (name === 'mcts') {
    // A count rather than a time, so that a seed repeats a game. A larger board's longer games get fewer.
    return (position, context) => {
      const cells = position.grid.rows * position.grid.cols;
      const iterations = Math.min(MOST_SIMULATIONS, Math.ceil(SIMULATIONS_TIMES_CELLS / cells));
      return mctsBot({ iterations })(position, context);
    };
  }
  return async (position, context) =>
    ((await game.loadEngine!()) as EngineEntry).createBot(name)(position, context);
}
