import { createRandom, TicTacToe } from '@gridgames/tictactoe';
import { createEngine } from '@gridgames/tictactoe/engine';

export const GOMOKU = { rows: 15, cols: 15, connect: 5 };

const OPENING_STONES = 5;
const EVEN_ENOUGH = 0.2;

/** Gomoku openings of a few random stones in a 7x7 patch, which a search finds about even. */
export async function evenOpenings(count: number, exact = false): Promise<TicTacToe[]> {
  const engine = createEngine({ worker: false });
  const random = createRandom('openings');
  const openings: TicTacToe[] = [];
  while (openings.length < count) {
    let game = TicTacToe.create({ ...GOMOKU, exact });
    const [top, left] = [random.int(9), random.int(9)];
    while (game.moves().length < OPENING_STONES) {
      const move = game.moveAt(top + random.int(7), left + random.int(7));
      if (game.canPlay(move)) game = game.play(move);
    }
    if (Math.abs((await engine.search(game, { depth: 4 })).score) < EVEN_ENOUGH) openings.push(game);
  }
  return openings;
}
