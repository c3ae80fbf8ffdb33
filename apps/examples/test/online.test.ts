import { Client } from 'colyseus.js';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Seat } from '../src/online/seat';
import { startServer } from '../src/online/server';
import { reserveAndVanish, run, untilPaired } from './online-support';

const RECONNECT_SECONDS = 4;
const HOUR = 3_600_000;
let server = null;
const cleanUps = [];

beforeAll(async () => {
  server = await startServer({
    port: 0,
    reconnectSeconds: RECONNECT_SECONDS,
    clock: { initialMs: HOUR, incrementMs: HOUR },
  });
});
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
afterAll(() => server.close());

function leaveAfterwards(seat) {
  cleanUps.push(() => seat.leave());
  return seat;
}
const join = (game) => Seat.join(server.url, game).then(leaveAfterwards);
const pair = async (game) => [await join(game), await join(game)];

async function playInTurn(seats, moves) {
  for (const [index, move] of moves.entries()) expect(await seats[index % 2].play(move)).toBeNull();
  for (const seat of seats) await seat.until(({ game }) => game.moves.length === moves.length);
}

test('the server listens on loopback unless told otherwise', () => {
  expect(server.url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
});

test.each([
  ['connect-four', '1 2 1 2 1 2 1'],
  ['tictactoe', 'a1 a2 b1 b2 c1'],
  ['othello', 'e6 f4 e3 f6 g5 d6 e7 f5 c5'],
])('two clients play %s to the end, and both see the win', async (game, moves) => {
  const seats = await pair(game);
  await playInTurn(seats, moves.split(' '));
  for (const seat of seats) expect(seat.position.outcome).toEqual({ kind: 'win', winner: 1 });
  expect((await seats[1].play('1')).code).toBe('game-over');

  await seats[0].leave();
  expect((await seats[1].until(({ rival }) => rival === 'away')).view.forfeited).toBeNull();
});

test('an early, out-of-turn or illegal move is refused with its reason, and changes nothing', async () => {
  const red = await join('connect-four');
  expect((await red.play('1')).code).toBe('not-started');
  const yellow = await join('connect-four');
  await playInTurn([red, yellow], [...'444444']);

  expect(await yellow.play('1')).toEqual({ code: 'not-your-turn', message: 'It is not your turn.' });
  expect(await red.play('4')).toEqual({ code: 'column-full', message: 'Column 4 is full.' });
  expect((await red.play('8')).code).toBe('off-board');
  for (const junk of ['', 'four', 3, null, undefined, ['1'], { move: '1' }]) {
    expect((await red.play(junk)).code).toBe('malformed');
  }
  expect(await red.play(' 5\r\n')).toBeNull();
  expect(red.position.toNotation()).toBe('4444445');
});

test('a player who drops gets the same seat back, with the move made meanwhile', async () => {
  let [x, o] = await pair('tictactoe');
  await o.drop();
  await x.until(({ rival }) => rival === 'away');
  await x.play('b2');
  await expect(Seat.rejoin(server.url, `${o.token}x`)).rejects.toThrow(/invalid or expired/);

  o = leaveAfterwards(await Seat.rejoin(server.url, o.token));
  expect([o.view.you, o.position.toNotation()]).toEqual([2, 'b2']);
  expect(await o.play('a1')).toBeNull();
  await x.until(({ rival, game }) => rival === 'present' && game.moves.length === 2);
});

test.each(['leave', 'drop'])('to %s for good forfeits, and no stranger gets the seat', async (how) => {
  const [x, o] = await pair('tictactoe');
  await o[how]();
  expect((await x.until(({ forfeited }) => forfeited !== null)).view.forfeited).toBe(2);
  expect((await x.play('b2')).code).toBe('game-over');
  await expect(Seat.rejoin(server.url, o.token)).rejects.toThrow(/invalid or expired/);
  expect((await join('tictactoe')).view).toMatchObject({ you: 1, rival: 'awaited' });
});

test('a player who leaves before a game starts is paired with nobody', async () => {
  await (await join('othello')).leave();
  expect((await join('othello')).view).toMatchObject({ you: 1, rival: 'awaited', forfeited: null });
});

test('a stuck Othello player passes without a word', async () => {
  const [black, white] = await pair('othello');
  for (const [index, move] of 'd3 c3 b3 b2 f5 a3 a1 c1'.split(' ').entries())
    await [black, white][index % 2].play(move);
  expect(await white.play('e3')).toBeNull();
  expect(white.view.game.moves.at(-2)).toBe('pass');
});

test('a seat that is reserved and never taken does not keep the next two players apart', async () => {
  await reserveAndVanish(server.url, 'gomoku');
  const seats = await pair('gomoku');
  expect(seats[1].view.rival).toBe('awaited');
  await playInTurn(await untilPaired(seats), ['h8', 'o15']);
});

test('the clocks start with the game, gain their increment, and end it', async () => {
  const [url] = await run('serve', '--port', '0', '--clock', '0.01').says(/ws:\S+/);
  const first = await Seat.join(url, 'tictactoe');
  expect(first.view.timeLeftMs).toBeNull();
  const second = await Seat.join(url, 'tictactoe');
  expect(second.view.timeLeftMs[2]).toBe(600);
  const { view } = await second.until(({ outcome }) => outcome);
  expect(view).toMatchObject({
    timedOut: 1,
    forfeited: null,
    outcome: { winner: 2 },
    timeLeftMs: { 1: 0, 2: 600 },
  });
  expect((await first.play('b2')).code).toBe('game-over');

  const [x] = await pair('tictactoe');
  await x.play('b2');
  expect(x.view.timeLeftMs[1]).toBeGreaterThan(HOUR);
});

test('a client cannot choose the rules of the room that it opens', async () => {
  const room = await new Client(server.url).create('tictactoe', { game: { rules: {} } });
  leaveAfterwards(room);
  const view = await new Promise((resolve) => room.onMessage('view', resolve));
  expect(view.game.game).toBe('tictactoe');
});

test('a person plays from the terminal client, on the server that its own command starts', async () => {
  const [url] = await run('serve', '--port', '0', '--host', '').says(/ws:\/\/127\.0\.0\.1:\d+/);
  const x = await Seat.join(url, 'tictactoe');
  const person = run('play', 'Tic-Tac-Toe', '--url', url);
  await person.says(/Their move/);
  await x.play('b2');
  person.child.stdin.write('B2\n\na1\n');
  await person.says(/b2 is (already )?taken/);
  await x.until(({ game }) => game.moves.length === 2);
  await x.leave();
  await person.says(/Your opponent left\. You win\./);
  expect(await person.closed).toEqual([0, null]);
}, 120_000);

test('a port that is in use is reported', async () => {
  const second = run('serve', '--port', new URL(server.url).port);
  await second.says(/^listen EADDRINUSE/m);
  expect(await second.closed).toEqual([1, null]);
});
