import { createBrowserStore } from '@gridgames/react';
import { createSession, loadSession, readSession } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, test } from 'vitest';
import { memoryStorage } from './memory-storage';

const play = (session, moves) => {
  for (const move of moves.split(' ')) session.play(session.state.position.parseMove(move));
};
const gamesIn = (storage) =>
  createBrowserStore(storage)
    .state.files.map(({ data }) => readSession([ticTacToe], data).final.toNotation())
    .sort();

test('two tabs that go on with one game keep both lines', () => {
  const storage = memoryStorage();
  play(createSession(ticTacToe, { store: createBrowserStore(storage).open() }), 'b2');
  const [first, second] = [1, 2].map(() => {
    const store = createBrowserStore(storage);
    const [{ name, data }] = store.state.files;
    return loadSession([ticTacToe], data, { store: store.open(name) });
  });
  play(first, 'a1');
  play(second, 'c3 a3');
  play(first, 'a2');
  expect(gamesIn(storage)).toEqual(['b2 a1 a2', 'b2 c3 a3']);
});

test('a full storage is reported, and gets the whole game once there is room', () => {
  const storage = memoryStorage();
  const session = createSession(ticTacToe, { store: createBrowserStore(storage).open() });
  play(session, 'b2');
  storage.isFull = true;
  play(session, 'a1');
  expect(session.state.failures[0].message).toMatch("the browser's storage is full");
  storage.isFull = false;
  session.retry();
  expect(gamesIn(storage)).toEqual(['b2 a1']);
});

test("a change of settings keeps another tab's, and never replaces those of a newer release", () => {
  const storage = memoryStorage();
  const [first, second] = [createBrowserStore(storage), createBrowserStore(storage)];
  first.changeSettings({ das: 100 });
  second.changeSettings({ ghost: false });
  expect(second.state.settings).toEqual({ game: 'gridgames-settings', version: 1, das: 100, ghost: false });

  const newer = '{"game":"gridgames-settings","version":99}';
  storage.setItem('gridgames/settings.json', newer);
  first.changeSettings({ das: 50 });
  expect(first.state).toMatchObject({ settings: { das: 50 }, error: expect.stringMatching('Cannot save') });
  expect(storage.getItem('gridgames/settings.json')).toBe(newer);
});
