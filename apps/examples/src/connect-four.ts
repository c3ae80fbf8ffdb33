// Tree search against random moves, with the game saved and loaded between turns as a server would.
import { ConnectFour, createRandom } from '@gridgames/connect-four';
import { mctsBot, randomBot } from '@gridgames/core/bots';

const bots = { 1: mctsBot({ iterations: 2000 }), 2: randomBot() };
const random = createRandom(1);

let game = ConnectFour.create();
while (!game.outcome) {
  const saved = JSON.stringify(game.play(await bots[game.turn](game, { random })));
  game = ConnectFour.fromJSON(JSON.parse(saved));
}

console.log(game.toString());
console.log(game.outcome.kind === 'win' ? `${ConnectFour.tokens[game.outcome.winner].name} wins` : 'Draw');
