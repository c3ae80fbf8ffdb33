import { ConnectFour, GameHistory } from '@gridgames/connect-four';
import { rate } from '@gridgames/tooling/measure';

/** What ten times the moves cost: played into a history, saved, and loaded again. */
export async function benchScaling(): Promise<void> {
  // Filled column by column with a line too long to make, the largest board gives the longest game.
  const start = ConnectFour.create({ rows: 31, cols: 32, connect: 32 });
  const gamesASecond = (length: number) => {
    const moves = Array.from({ length }, (_, ply) => Math.floor(ply / 31));
    return rate(() => {
      ConnectFour.fromJSON(GameHistory.from(start, moves).current.toJSON());
      return 1;
    }, 1);
  };
  const cost = (await gamesASecond(99)) / (await gamesASecond(990));
  console.log(`990 moves take ${cost.toFixed(1)} times as long as 99.`);
}
