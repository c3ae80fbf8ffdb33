// A seeded experiment: does flipping the most discs beat a little tree search?
import { type Bot, mctsBot, playGames } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';

const greedy: Bot<Othello> = (game) =>
  game.legalMoves().reduce((best, move) => (game.flips(move).length > game.flips(best).length ? move : best));

const wins = { a: 0, b: 0, draw: 0 };
const start = Othello.create();
for await (const game of playGames({
  start,
  a: mctsBot({ iterations: 100 }),
  b: greedy,
  games: 6,
  seed: 1,
})) {
  wins[game.winner ?? 'draw']++;
}
console.log(`Tree search ${wins.a}, greedy ${wins.b}, drawn ${wins.draw}.`);
