import { readFileSync } from 'node:fs';
import { createBrowserStore, createGameSlot, importGame, storedState } from '@gridgames/react';
import { createSession, loadSession, readProfile, readSession } from '@gridgames/session';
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

test('to open a game with clocks changes nothing; a deleted one is not brought back', () => {
  const storage = memoryStorage();
  const store = createBrowserStore(storage);
  const slot = createGameSlot(store, ticTacToe);
  const clock = { initialMs: 3_600_000 };
  const first = slot.start((games) => createSession(ticTacToe, { clock, store: games }));
  play(first, 'b2');
  first.resign();
  first.nextGame();
  play(first, 'a1');
  slot.start((games) => createSession(ticTacToe, { store: games }));
  expect(gamesIn(storage)).toEqual(['a1', 'b2']);

  const before = [...storage.items];
  const [file] = store.state.files;
  const opened = slot.open(file);
  expect(opened.state.clock.running).toBe(null);
  expect([...storage.items]).toEqual(before);

  opened.resume();
  store.remove(file.name);
  expect(slot.state.session).toBe(null);
  expect(gamesIn(storage)).toEqual(['b2']);
});

test('an import adds a game once, and a later copy replaces only what it holds in full', () => {
  const storage = memoryStorage();
  const store = createBrowserStore(storage);
  const start = createSession(ticTacToe);
  play(start, 'b2');
  const copy = (moves, change = () => {}) => {
    const session = loadSession([ticTacToe], start.toJSON());
    change(session);
    play(session, moves);
    return session.toJSON();
  };
  const add = (record) => importGame(store, [ticTacToe], record, '../../odd name');
  const [short, long] = [copy('a1'), copy('a1 a2 a3')];
  expect([short, short, long, start.toJSON()].map(add)).toEqual([true, false, true, false]);
  expect(gamesIn(storage)).toEqual(['b2 a1 a2 a3']);

  add(copy('c3', (session) => session.annotate({ comment: 'Mine' })));
  add(copy('c3 c2'));
  expect(gamesIn(storage)).toEqual(['b2 a1 a2 a3', 'b2 c3', 'b2 c3 c2']);
  for (const { name } of store.state.files) expect(name).toMatch(/^[\w-]+-tictactoe-\w{8}\.json$/);
  expect(() => add({ ...long, version: 99 })).toThrow('newer');
});

test("what the first release left in a browser opens, beside a damaged game and another page's key", () => {
  const storage = memoryStorage();
  const items = JSON.parse(readFileSync(new URL('fixtures/local-storage-v1.json', import.meta.url), 'utf8'));
  for (const item of Object.entries({ ...items, 'gridgames/games/cut.json': '{"ga', theme: 'dark' }))
    storage.setItem(...item);
  const { state, profile } = createBrowserStore(storage);
  expect(state.files.map((file) => storedState([ticTacToe], file)?.final.toNotation())).toEqual([
    'b2 a1',
    undefined,
  ]);
  expect(state.settings.das).toBe(100);
  expect(readProfile(profile).setups.tictactoe).toEqual({ level: '12' });
});
