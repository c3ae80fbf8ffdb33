import { ConnectFour, type GridPosition } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { type Bot, type Engine, type Level, playGames, reviewGame } from '@gridgames/core/bots';

interface Entry<P extends GridPosition<P>> {
  createEngine(): Engine<P>;
  createBot(level: Level): Bot<P>;
}

async function timeReviews<P extends GridPosition<P>>(
  start: P,
  entry: Entry<P>,
  games: number,
): Promise<void> {
  const seconds: number[] = [];
  let exactGames = 0;
  const [a, b] = [entry.createBot('medium'), entry.createBot('hard')];
  for await (const { final } of playGames({ start, a, b, games, openingPlies: 2, seed: 1 })) {
    const engine = entry.createEngine();
    // By the clock, since a review's limits are.
    const started = performance.now();
    let isExact = true;
    for await (const { played, best } of reviewGame(engine, final)) isExact &&= played.exact && best.exact;
    seconds.push((performance.now() - started) / 1000);
    exactGames += Number(isExact);
    engine.dispose();
  }
  seconds.sort((x, y) => x - y);
  const [median, most] = [seconds[games >> 1]!, seconds.at(-1)!].map((time) => time.toFixed(1));
  console.log(
    `Reviews of ${start.game}: median ${median} s, most ${most} s; ${exactGames} of ${games} exact throughout.`,
  );
}

/** How long `reviewGame` takes with its own limits, on games between two levels. */
export async function benchReview(): Promise<void> {
  await timeReviews(ConnectFour.create(), connectFour, 20);
}
