import { chooseMove } from '../src/engine/choose';
import type { Kernel } from '../src/engine/kernel';
import { checkView } from '../src/engine/view';
import { Tetris } from '../src/tetris';
import { linkGames, versusResult } from '../src/versus';

const MAX_PIECES = 120;
const POINTS = { win: 1, draw: 0, loss: -1 };

/** About how likely a game is to be lost soon: 1 at the top of the well, and a tenth of that for each six rows below. */
function risk({ state }: Tetris): number {
  return 10 ** ((Math.min(state.board.height + state.pendingGarbage, 20) - 20) / 6);
}

/**
 * A short duel on the same pieces, a piece each in turn. Returns how much better the first side did, from -1 to 1:
 * partly the result, and mostly who spent less of it near the top, which tells more in less time.
 */
export function duel(kernels: readonly [Kernel, Kernel], seed: string, nodes: number): number {
  const games = [Tetris.create({ seed, mode: 'endless' }), Tetris.create({ seed, mode: 'endless' })] as const;
  linkGames(...games);
  const risks = [0, 0];
  for (let turn = 0; turn < 2 * MAX_PIECES && !versusResult(...games); turn++) {
    const side = turn % 2;
    const game = games[side]!;
    for (const action of chooseMove(kernels[side]!, checkView(game.state)!, nodes).actions) game.tap(action);
    risks[side]! += risk(game);
  }
  const safety = (risks[1]! - risks[0]!) / (risks[0]! + risks[1]! + 1);
  return 0.7 * safety + 0.3 * POINTS[versusResult(...games) ?? 'draw'];
}
