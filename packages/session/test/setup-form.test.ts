import { readFileSync } from 'node:fs';
import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import {
  changeProfile,
  EMPTY_PROFILE,
  gameSetup,
  levelSuggestion,
  loadSession,
  mergeProfiles,
  pairings,
  parseProfile,
  playerRecords,
  rememberedSetup,
  rememberSetup,
  resultsOf,
  setupFields,
  summaryText,
} from '@gridgames/session';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, test } from 'vitest';
import { play, start, throughText, X_WINS } from './helpers';

const errors = (game, values) => setupFields(game, values).flatMap(({ error }) => error ?? []);

test.each([connectFour, ticTacToe, gomoku, renju, othello])(
  'an untouched form starts $title against the computer',
  async (game) => {
    const { state } = start(await gameSetup(game, {}), game);
    expect(state.position.options).toEqual(game.rules.create(game.presets).options);
    expect([state.seats[1].name, state.seats[2].bot]).toEqual(['You', 8]);
  },
);

test('the form sets up the board, the players, the match and the clock', async () => {
  const values = {
    opponent: 'person',
    name: ' Ann ',
    secondName: 'Ben',
    piece: 'blue',
    starter: 'second',
    rows: '8',
    cols: '10',
    connect: ' 5',
    wins: '3',
    clock: '5+3',
    from: '4 10',
  };
  const { state } = start(await gameSetup(connectFour, values), connectFour);
  expect(state.position.options).toEqual({ rows: 8, cols: 10, connect: 5 });
  expect(state.position.moves()).toEqual([3, 9]);
  expect([state.seats[1].name, state.seats[2].name, state.seats[2].piece.name]).toEqual([
    'Ben',
    'Ann',
    'blue',
  ]);
  expect([state.winsNeeded, state.clock.incrementMs]).toEqual([3, 3000]);
});

test('a value that will not do is named, and a choice that is gone falls back', async () => {
  expect(errors(othello, { size: '7' })).toEqual([
    'Squares along a side: give a whole number from 4 to 16, in steps of 2.',
  ]);
  expect(errors(othello, { clock: 'soon', wins: '0', name: 'x'.repeat(41) })).toHaveLength(3);
  expect(errors(othello, { opponent: 'ghost', opening: 'swap2', level: '99' })).toEqual([]);
  await expect(gameSetup(othello, { from: 'f5 f5' })).rejects.toThrow(/f5/);
});

test('every game of a match gets an even opening, which is no help and takes no time', async () => {
  const session = start(
    {
      ...(await gameSetup(othello, { opponent: 'person', opening: 'even', size: '6', clock: '1' })),
      seed: 1,
    },
    othello,
  );
  for (let round = 0; round < 2; round++) {
    expect(() => play(session, 'c2')).toThrow('not your turn');
    expect(session.state.clock.running).toBeNull();
    await session.idle();
    expect(session.state).toMatchObject({ status: 'to-move', aids: [], history: { index: 4 } });
    session.resign();
    expect(loadSession([othello], throughText(session)).state.evenOpening).toBe(true);
    session.nextGame();
  }
});

test('a set-up is remembered for its game, and names for every game', () => {
  const profile = rememberSetup(EMPTY_PROFILE, othello, { name: 'Ann', size: '6', seed: '1', from: 'c2' });
  expect(rememberedSetup(profile, othello)).toEqual({ name: 'Ann', size: '6' });
  expect(rememberedSetup(profile, gomoku)).toEqual({ name: 'Ann' });
});

test('a profile of version 1 opens whole, and one that cannot be read is not replaced', () => {
  const saved = JSON.parse(readFileSync(new URL('fixtures/v1/profile.json', import.meta.url), 'utf8'));
  expect(parseProfile(saved)).toEqual(saved);
  expect(mergeProfiles(saved, { ...EMPTY_PROFILE, solved: [saved.mistakes[0].id] }).mistakes).toEqual([]);
  const store = { load: () => ({ ...saved, version: 2 }), save: () => expect.unreachable() };
  expect(() => changeProfile(store, (profile) => profile)).toThrow(/newer|version/);
});

test('three wins in a row without help suggest the next level', () => {
  const win = { game: 'othello', player: 'You', level: 8, result: 'win', isAided: false };
  const after = (...results) => levelSuggestion(othello, {}, results)?.level;
  expect(after(win, { ...win, level: 20, result: 'loss' }, win, win)).toBe(9);
  expect(after(win, win)).toBeUndefined();
  expect(after(win, { ...win, isAided: true }, win, win)).toBeUndefined();
  expect(after({ ...win, result: 'draw' }, win, win, win)).toBeUndefined();
});

test('a win with help is told apart, and a pairing is listed once', () => {
  const [plain, aided] = [start(), start()];
  play(plain, X_WINS);
  play(aided, 'c3');
  aided.undo();
  play(aided, X_WINS);
  const results = [plain, aided].flatMap(({ state }) => resultsOf(state));
  expect(playerRecords(results)).toHaveLength(2);
  expect(pairings(results)).toMatchObject([
    { title: 'Tic-tac-toe', player: 'Ann', opponent: 'Ben', wins: 2, aidedWins: 1 },
  ]);
  expect(summaryText(aided.state)).toBe('Ann v Ben: Ann won, with undo');
});
