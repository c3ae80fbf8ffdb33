import { describeValue, GameError } from '@gridgames/core';
import type { Othello } from '../othello';

export function checkOthello(name: string, position: Othello | undefined): asserts position is Othello {
  if (position?.game === 'othello' && typeof position.moves === 'function') return;
  throw new GameError('wrong-game', `${name} must be a game of Othello, not ${describeValue(position)}.`);
}
