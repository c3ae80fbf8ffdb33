import { createRandom, TicTacToe } from '@gridgames/tictactoe';
import { type Bot, createEngine, playGames } from '@gridgames/tictactoe/engine';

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

/** Plays each start from both sides, and prints how `a` did. */
export async function match(
  name: string,
  a: Bot<TicTacToe>,
  b: Bot<TicTacToe>,
  starts: readonly TicTacToe[],
) {
  const count = { a: 0, b: 0, draws: 0 };
  for (const [index, start] of starts.entries()) {
    for await (const game of playGames({ start, a, b, games: 2, seed: `${name}/${index}` })) {
      if (game.forfeit) throw new Error(game.forfeit.reason);
      count[game.winner ?? 'draws']++;
    }
  }
  const percent = (50 * (count.a + count.draws / 2)) / starts.length;
  console.log(`${name}: ${percent.toFixed(1)}% (${count.a} won, ${count.draws} drawn, ${count.b} lost)`);
}
