import assert from 'node:assert/strict';
import { type Action, createRandom, Tetris } from '@gridgames/tetris';
import { planPiece } from './planner';
import type { StartPlayer } from './players';

/** Plays some pieces and returns how many. */
export type Workload = () => number;

const PIECES = 2000;

/** One long game that clears lines, planned beforehand for the pieces that this library deals. */
export function tidyGame(start: StartPlayer): Workload {
  const model = Tetris.create({ mode: 'endless', seed: 1, queue: start(1).deal(PIECES) });
  const plan = Array.from({ length: PIECES }, () => {
    const actions = planPiece(model.state);
    for (const action of actions) model.tap(action);
    return actions;
  });
  return () => {
    const player = start(1);
    for (const actions of plan) player.play(actions);
    assert.equal(player.lines(), model.state.lines, 'The game did not go as planned.');
    return PIECES;
  };
}

/** Random turns and shifts, 4.2 inputs a piece, and a new game at each top out. */
export function randomGames(start: StartPlayer): Workload {
  const random = createRandom('inputs');
  const plan = Array.from({ length: PIECES }, (): Action[] => [
    ...Array<Action>(random.pick([0, 1, 1, 2])).fill(random.pick(['rotate-cw', 'rotate-ccw'])),
    ...Array<Action>(random.pick([0, 1, 2, 3, 5])).fill(random.pick(['left', 'right'])),
    'hard-drop',
  ]);
  return () => {
    let seed = 1;
    let player = start(seed);
    for (const actions of plan) if (!player.play(actions)) player = start(++seed);
    return PIECES;
  };
}
