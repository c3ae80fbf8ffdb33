import { createRandom } from '@gridgames/core';
import { Othello } from '@gridgames/othello';
import { createSession, readSession } from '@gridgames/session';
import { expect, test } from 'vitest';
import { BOARD_GAMES, findGame } from '../src/board-games';
import { HELP, reply } from '../src/chat/reply';

const storedOf = (from) =>
  JSON.stringify(createSession(findGame(from.game), { from, players: [{}, { bot: 'easy' }] }));
const stateOf = ({ stored }) => readSession(BOARD_GAMES, JSON.parse(stored));

test('a new game is drawn in emoji and stored as JSON', async () => {
  const { text, stored } = await reply(null, 'new connect four');
  expect(text).toBe(`1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n${'⚪⚪⚪⚪⚪⚪⚪\n'.repeat(6)}Your move, 🔴.`);
  expect(stateOf({ stored }).seats[2].bot).toBe('medium');
});

test('each board comes with a PNG of it, and a hint is marked there', async () => {
  const start = await reply(null, 'new tic-tac-toe');
  expect(start.png.subarray(1, 4).toString()).toBe('PNG');
  expect(start.png.readUInt32BE(16)).toBe(300);
  expect((await reply(start.stored, 'board')).png.equals(start.png)).toBe(true);
  const hinted = await reply(start.stored, 'hint');
  expect(hinted.text).toMatch(/Hint: [a-c][1-3]\. Your move/);
  expect(hinted.png.equals(start.png)).toBe(false);
});

test("Othello's board has letters that make no flags, and shows the legal moves", async () => {
  const lines = (await reply(null, 'new othello')).text.split('\n');
  expect(lines[0].split('\u200B')).toEqual(['⬛🇦', '🇧', '🇨', '🇩', '🇪', '🇫', '🇬', '🇭', '']);
  expect(lines.slice(4, 6)).toEqual(['4️⃣🟩🟩🟨⚪⚫🟩🟩🟩', '5️⃣🟩🟩🟩⚫⚪🟨🟩🟩']);
});

test.each([
  ['  NEW  Connect 4 Hard\r\n', 'connect-four', 'hard'],
  ['new hard connect-four', 'connect-four', 'hard'],
  ['new connect 4', 'connect-four', 'medium'],
  ['new 12 connect 4', 'connect-four', 12],
  ['new gomoku 4', 'gomoku', 4],
])('%j is understood', async (message, id, bot) => {
  expect(stateOf(await reply(null, message))).toMatchObject({ game: { id }, seats: { 2: { bot } } });
});

test.each(['connect-four', 'tictactoe'])('%s is played out from its stored text', async (id) => {
  const random = createRandom(1);
  let answer = await reply(null, `new ${id} easy`, random);
  for (let { position } = stateOf(answer); !position.outcome; { position } = stateOf(answer)) {
    expect(position.turn).toBe(1);
    answer = await reply(answer.stored, position.formatMove(random.pick(position.legalMoves())));
    expect(stateOf(answer).position.moves().length).toBeGreaterThan(position.moves().length);
  }
  const ending = { 1: 'You win!', 2: 'Computer wins' }[stateOf(answer).outcome.winner] ?? 'Draw';
  expect(answer.text.slice(-ending.length)).toBe(ending);
});

test('undo takes back a move and the reply to it, and resigning ends the game', async () => {
  const start = await reply(null, 'new tictactoe');
  const played = await reply(start.stored, 'B2');
  expect(played.text).toMatch(/You play b2\. Computer plays [a-c][1-3]\. Your move/);
  expect((await reply(played.stored, 'board')).stored).toBe(played.stored);
  const undone = await reply(played.stored, 'undo');
  expect(stateOf(undone).position.moves()).toEqual([]);
  expect((await reply(undone.stored, 'undo')).text).toBe('There is no move to take back.');
  expect((await reply(undone.stored, 'resign')).text).toMatch(/You resign\. Computer wins$/);
});

test('a conversation that the first release stored goes on', async () => {
  const stored =
    '{"level":"hard","position":{"game":"othello","version":1,"options":{"size":8},"moves":[37,43]}}';
  const state = stateOf(await reply(stored, 'undo'));
  expect([state.seats[2].bot, state.history.variations]).toEqual(['hard', [37]]);
});

test('a stuck player passes, and is told', async () => {
  const board = (...rows) =>
    Othello.fromRows(
      rows.map((row) => [...row].map((cell) => Number(cell) || null)),
      1,
    );
  const botStuck = await reply(storedOf(board('12..', '....', '....', '12..')), 'c1');
  expect(botStuck.text).toContain('Computer has no move, and passes. Your move');
  // The bot has two moves, and either leaves the person with none.
  const rows = ['12....', '......', '......', '21....', '......', '21....'];
  const personStuck = await reply(storedOf(board(...rows)), 'c1');
  expect(personStuck.text).toMatch(/Computer plays c[46]\. You have no move, and pass\. Computer plays/);
});

test('a refused message says why and keeps the game', async () => {
  const stored = storedOf(findGame('connect-four').rules.fromNotation('444444'));
  expect(await reply(stored, '4')).toEqual({ text: 'Column 4 is full.', stored });
  expect(await reply(stored, 'new chess')).toEqual({ text: expect.stringContaining('not know'), stored });
  expect(await reply(stored, 'help')).toEqual({ text: HELP, stored });
  expect(await reply(null, '4')).toEqual({ text: HELP, stored: null });
});

test.each([
  '{"level":',
  'null',
  JSON.stringify({ level: 'easy', position: { game: 'chess' } }),
  storedOf(Othello.fromNotation('f5d6')).replace('"move":37', '"move":0'),
])('a damaged store is reported, and kept until a new game is asked for (%#)', async (stored) => {
  expect(await reply(stored, 'd3')).toEqual({ text: expect.stringContaining('is damaged'), stored });
  expect(stateOf(await reply(stored, 'new othello')).game.id).toBe('othello');
});
