// Wins by an unbroken chain of fours, each of which leaves the other side one reply.

import { Board, countAtLeast, play, takeBack } from './board';
import { Clock } from './clock';
import { listFours, MOVE_BYTES, Moves } from './moves';
import { FOUR, TWO } from './patterns';
import { connect, NO_CELL } from './rules';
import { Shape } from './shapes';
import { Tactics, UNSETTLED } from './tactics';

let foursLeft = 0;

/** The value of such a win for the side to move, or 0 if none is found among `budget` fours. */
export function winByFours(budget: i32, list: usize): i32 {
  foursLeft = budget;
  return extend(NO_CELL, list);
}

function extend(last: i32, list: usize): i32 {
  const settled = Tactics.settle();
  if (settled !== UNSETTLED) return max(settled, 0);
  const side = Board.turn();
  const block = Tactics.forcedBlock();
  if (block !== NO_CELL) return Board.level(block, side) >= FOUR ? tryFour(block, list) : 0;
  if (countAtLeast(side, FOUR) === 0) return 0;

  const end = listFours(list);
  for (let item = list; item < end && foursLeft > 0; item += MOVE_BYTES) {
    const cell = Moves.next(item, end);
    if (!leadsOn(Board.shape(cell, side)) || (last !== NO_CELL && !shareWindow(cell, last))) continue;
    const value = tryFour(cell, end);
    if (value) return value;
  }
  return 0;
}

function tryFour(cell: i32, list: usize): i32 {
  Clock.tick();
  foursLeft--;
  play(cell);
  let value = Tactics.settle();
  if (value === UNSETTLED) {
    play(Tactics.forcedBlock());
    value = extend(cell, list);
    takeBack();
  } else value = max(-value, 0);
  takeBack();
  return value;
}

/** A four that builds nothing along another line seldom leads to more. */
function leadsOn(shape: i32): bool {
  let lines = 0;
  for (let direction = 0; direction < 4; direction++) lines += i32(Shape.pattern(shape, direction) >= TWO);
  return lines > 1;
}

function shareWindow(cell: i32, other: i32): bool {
  const down = abs((cell >> 5) - (other >> 5));
  const across = abs((cell & 31) - (other & 31));
  return max(down, across) < connect && (down === 0 || across === 0 || down === across);
}
