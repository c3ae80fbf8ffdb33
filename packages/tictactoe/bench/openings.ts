import { createRandom, type Random, symmetriesOf, type TicTacToe, transform } from '@gridgames/tictactoe';
import { createEngine } from '@gridgames/tictactoe/engine';
import { readGames } from '@gridgames/tictactoe/formats';

export const GOMOKU = { rows: 15, cols: 15, connect: 5 };

const OPENING_STONES = 5;
const PATCH = 7;
/** A glance throws out most openings, and a closer look confirms the rest. */
const SEARCH_NODES = [3000, 30_000];
/** About 59 points in 100. */
const EVEN_ENOUGH = 0.25;

function randomOpening(start: TicTacToe, random: Random): TicTacToe {
  const top = random.int(start.grid.rows - PATCH + 1);
  const left = random.int(start.grid.cols - PATCH + 1);
  let game = start;
  while (game.moves().length < OPENING_STONES) {
    const move = game.moveAt(top + random.int(PATCH), left + random.int(PATCH));
    if (game.canPlay(move)) game = game.play(move);
  }
  return game;
}

/** Openings of a few random stones in a patch, which both our engine and the peer find about even. */
export async function evenOpenings(
  start: TicTacToe,
  count: number,
  isEvenToPeer: (game: TicTacToe) => Promise<boolean>,
): Promise<TicTacToe[]> {
  const engine = createEngine({ worker: false });
  const random = createRandom('openings');
  async function isEven(game: TicTacToe): Promise<boolean> {
    for (const nodes of SEARCH_NODES) {
      if (Math.abs((await engine.search(game, { nodes })).score) > EVEN_ENOUGH) return false;
    }
    return isEvenToPeer(game);
  }

  const openings: TicTacToe[] = [];
  while (openings.length < count) {
    const game = randomOpening(start, random);
    if (await isEven(game)) openings.push(game);
  }
  return openings;
}

/** The openings of a list, such as Gomocup's; and then each in its other orientations, since the lists are short. */
export function listedOpenings(start: TicTacToe, text: string): TicTacToe[] {
  const listed = Array.from(readGames(text, start.options), ({ position }) => position);
  return symmetriesOf(start).flatMap((symmetry) => listed.map((game) => transform(game, symmetry)));
}
