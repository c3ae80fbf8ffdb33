import { ConnectFour } from '@gridgames/connect-four';
import { createBot, createEngine, playGames, reviewGame } from '@gridgames/connect-four/engine';

const GAMES = 20;

/** How long `reviewGame` takes with its own limits, on games between two levels. pool.ts times Othello's. */
export async function benchReview(): Promise<void> {
  const seconds: number[] = [];
  let exactGames = 0;
  const start = ConnectFour.create();
  const [a, b] = [createBot('medium'), createBot('hard')];
  for await (const { final } of playGames({ start, a, b, games: GAMES, openingPlies: 2, seed: 1 })) {
    const engine = createEngine();
    // By the clock, since a review's limits are.
    const started = performance.now();
    let isExact = true;
    for await (const { played, best } of reviewGame(engine, final)) isExact &&= played.exact && best.exact;
    seconds.push((performance.now() - started) / 1000);
    exactGames += Number(isExact);
    engine.dispose();
  }
  seconds.sort((x, y) => x - y);
  const [median, most] = [seconds[GAMES >> 1]!, seconds.at(-1)!].map((time) => time.toFixed(1));
  console.log(
    `Reviews of ${start.game}: median ${median} s, most ${most} s; ${exactGames} of ${GAMES} exact throughout.`,
  );
}
