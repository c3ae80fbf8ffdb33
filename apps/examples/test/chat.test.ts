import { createRandom } from '@gridgames/core';
import { Othello } from '@gridgames/othello';
import { expect, test } from 'vitest';
import { findGame } from '../src/board-games';
import { HELP, reply } from '../src/chat/reply';

const storedOf = (position) => JSON.stringify({ level: 'easy', position });

test('a new game is drawn in emoji and stored as JSON', async () => {
  const { text, stored } = await reply(null, 'new connect four');
  expect(text).toBe(`1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n${'⚪⚪⚪⚪⚪⚪⚪\n'.repeat(6)}Your move, 🔴.`);
  expect(JSON.parse(stored)).toMatchObject({
    level: 'medium',
    position: { game: 'connect-four', moves: [] },
  });
});

test("Othello's board has letters that make no flags, and shows the legal moves", async () => {
  const lines = (await reply(null, 'new othello')).text.split('\n');
  expect(lines[0].split('\u200B')).toEqual(['⬛🇦', '🇧', '🇨', '🇩', '🇪', '🇫', '🇬', '🇭', '']);
  expect(lines.slice(4, 6)).toEqual(['4️⃣🟩🟩🟨⚪⚫🟩🟩🟩', '5️⃣🟩🟩🟩⚫⚪🟨🟩🟩']);
});

test.each(['  NEW  Connect 4 Hard\r\n', 'new hard connect-four'])('%j is understood', async (message) => {
  expect(await reply(null, message)).toEqual(await reply(null, 'new connect four hard'));
  expect(JSON.parse((await reply(null, message)).stored).level).toBe('hard');
});

test.each(['connect-four', 'tictactoe', 'othello'])('%s is played out from its stored text', async (id) => {
  const random = createRandom(1);
  let answer = await reply(null, `new ${id} easy`);
  const position = () => findGame(id).rules.fromJSON(JSON.parse(answer.stored).position);
  while (!position().outcome) {
    expect(position().turn).toBe(1);
    const before = answer.stored;
    answer = await reply(before, position().formatMove(random.pick(position().legalMoves())), random);
    expect(answer.stored).not.toBe(before);
  }
  const ending = { 1: 'You win!', 2: 'I win.' }[position().outcome.winner] ?? 'A draw.';
  expect(answer.text.slice(-ending.length)).toBe(ending);
});

test('undo takes back a move and the reply to it', async () => {
  const start = await reply(null, 'new tictactoe');
  const played = await reply(start.stored, 'B2');
  expect(played.text).toMatch(/I play [a-c][1-3]\. Your move/);
  expect((await reply(played.stored, 'board')).stored).toBe(played.stored);
  expect(await reply(played.stored, 'undo')).toEqual(start);
  expect((await reply(start.stored, 'undo')).text).toContain('nothing to undo');
});

test('a stuck player passes, and is told', async () => {
  const board = (...rows) =>
    Othello.fromRows(
      rows.map((row) => [...row].map((cell) => Number(cell) || null)),
      1,
    );
  const botStuck = await reply(storedOf(board('12..', '....', '....', '12..')), 'c1');
  expect(botStuck.text).toContain('I have no move, so I pass. Your move');
  // The bot has two moves, and either leaves the person with none.
  const rows = ['12....', '......', '......', '21....', '......', '21....'];
  const personStuck = await reply(storedOf(board(...rows)), 'c1');
  expect(personStuck.text).toMatch(/I play c[46]\. You have no move, so you pass\. I play/);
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
  storedOf({ game: 'chess' }),
  storedOf({ ...Othello.create().toJSON(), moves: [0] }),
])('the damaged store %s is reported, and kept until a new game is asked for', async (stored) => {
  expect(await reply(stored, 'd3')).toEqual({ text: expect.stringContaining('is damaged'), stored });
  expect(await reply(stored, 'new othello')).toEqual(await reply(null, 'new othello'));
});
