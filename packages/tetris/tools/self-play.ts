import { createRandom } from '@gridgames/core';
import { chooseMove } from '../src/engine/choose';
import type { Kernel } from '../src/engine/kernel';
import { situationOf } from '../src/engine/situation';
import { Tetris } from '../src/tetris';

const PIECES = 300;
/** Attacks of one to four rows come after this share of the pieces: 0.4 rows a piece. */
const ATTACK_CHANCE = 0.16;
const SURVIVAL_WORTH = 0.6;

function play(kernel: Kernel, seed: string, nodes: number, attackChance: number) {
  const game = Tetris.create({ seed, mode: 'endless' });
  const random = createRandom(`attacks:${seed}`);
  while (game.state.piece && game.state.piecesPlaced < PIECES) {
    for (const action of chooseMove(kernel, situationOf(game.state)!, nodes).actions) game.tap(action);
    if (random.next() < attackChance) game.receiveGarbage(1 + random.int(4));
  }
  return { attack: game.state.attack / PIECES, survived: game.state.piecesPlaced / PIECES };
}

/** Attack a piece in a quiet game, plus half of that under garbage, less what a lost game left unplayed. */
export function fitness(kernel: Kernel, seed: string, nodes: number): number {
  const quiet = play(kernel, `quiet:${seed}`, nodes, 0);
  const attacked = play(kernel, `attacked:${seed}`, nodes, ATTACK_CHANCE);
  return quiet.attack + attacked.attack / 2 - SURVIVAL_WORTH * (2 - quiet.survived - attacked.survived);
}
