import { createRandom } from '@gridgames/core';
import { chooseMove } from '../src/engine/choose';
import type { Kernel } from '../src/engine/kernel';
import { checkView } from '../src/engine/view';
import { Tetris } from '../src/tetris';

const PIECES = 250;
/** In rows a piece: a game that is nearly quiet, and one like a duel. */
const GARBAGE_RATES = [0.15, 0.7];
/** A loss is too rare to learn from, so each piece pays for the square of the rows above this height. */
const SAFE_HEIGHT = 9;
const RISK_COST = 0.02;
/** What is left of a lost game is charged as if played at this height. */
const LOST_HEIGHT = 15;

function risk(height: number): number {
  return RISK_COST * Math.max(height - SAFE_HEIGHT, 0) ** 2;
}

function play(kernel: Kernel, seed: string, nodes: number, garbageRate: number): number {
  const game = Tetris.create({ seed, mode: 'endless' });
  const random = createRandom(`attacks:${seed}`);
  let cost = 0;
  while (game.state.piece && game.state.piecesPlaced < PIECES) {
    for (const action of chooseMove(kernel, checkView(game.state)!, nodes).actions) game.tap(action);
    cost += risk(game.state.board.height);
    // Attacks have one to five rows.
    if (random.next() < garbageRate / 3) game.receiveGarbage(1 + random.int(5));
  }
  cost += (PIECES - game.state.piecesPlaced) * risk(LOST_HEIGHT);
  return (game.state.attack - cost) / PIECES;
}

/** Attack a piece, less the cost of standing high, summed over a game at each rate of garbage. */
export function fitness(kernel: Kernel, seed: string, nodes: number): number {
  return GARBAGE_RATES.reduce((sum, rate) => sum + play(kernel, `${rate}:${seed}`, nodes, rate), 0);
}
