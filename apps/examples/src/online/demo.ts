// A server and two real clients on loopback: two refusals, a dropped connection, and a game to its end.
import { createRandom } from '@gridgames/core';
import { mctsBot } from '@gridgames/core/bots';
import { Seat } from './seat';
import { startServer } from './server';

const server = await startServer({ port: 0 });
console.log(`Listening on ${server.url}`);

const red = await Seat.join(server.url, 'connect-four');
let yellow = await Seat.join(server.url, 'connect-four');

console.log(`Yellow tries to move first: ${(await yellow.play('4'))?.message}`);
console.log(`Red tries column 9: ${(await red.play('9'))?.message}`);

await yellow.drop();
await red.until(({ rival }) => rival === 'away');
await red.play('4');
yellow = await Seat.rejoin(server.url, yellow.token);
console.log(`Yellow drops out, comes back, and finds that red has played ${yellow.position.toNotation()}.`);

const bot = mctsBot({ iterations: 300 });

async function playToTheEnd(seat: Seat): Promise<void> {
  const random = createRandom(seat.view.you);
  while (!seat.view.outcome) {
    const { position } = seat;
    if (position.turn !== seat.view.you) await seat.changed();
    else await seat.play(position.formatMove(await bot(position, { random })));
  }
}
await Promise.all([red, yellow].map(playToTheEnd));

const { outcome } = red.view;
console.log(red.position.toString());
console.log(outcome?.kind === 'win' ? `${outcome.winner === 1 ? 'Red' : 'Yellow'} wins.` : 'A draw.');

await Promise.all([red.leave(), yellow.leave()]);
await server.close();
