import { ConnectFour, canonical, canonicalKey, createRandom } from '@gridgames/connect-four';
import { rate } from '@gridgames/tooling/measure';

/** Keys a CPU second on 7x6, over every position of some random games. Each goes into a Set, which reads all of its text. */
export async function benchKeys(): Promise<void> {
  const random = createRandom(1);
  const positions: ConnectFour[] = [];
  while (positions.length < 2000) {
    for (let game = ConnectFour.create(); !game.outcome; positions.push(game))
      game = game.play(random.pick(game.legalMoves()));
  }
  const rateOf = async (keyOf: (game: ConnectFour) => string) =>
    Math.round(await rate(() => new Set(positions.map(keyOf)).size && positions.length));
  console.table({
    'key()': { 'a second': await rateOf((game) => game.key()) },
    canonicalKey: { 'a second': await rateOf(canonicalKey) },
    canonical: { 'a second': await rateOf((game) => canonical(game).position.key()) },
  });
}
