import { type AnyBot, beginTurn } from './bot';
import { giveWay, isSliceOver } from './time-slice';

/** A bot that gives every legal move the same chance. */
export function randomBot(): AnyBot {
  return async (position, context) => {
    const random = beginTurn(position, context);
    if (isSliceOver()) await giveWay(context?.signal);
    return random.pick(position.legalMoves());
  };
}
