import { readFileSync } from 'node:fs';
import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import { loadSession, playerRecords, readSession, resultsOf, resultText } from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryStore, play, settle, start, throughText, X_WINS } from './helpers';

const GAMES = [connectFour, ticTacToe, gomoku, othello];
const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('version 1, as the terminal app wrote it', () => {
  const records = fixture('v1/games');

  test.each(records)('a game of $kind opens whole, and again once stored anew (%#)', (old) => {
    const session = loadSession(GAMES, old);
    const anew = throughText(session);
    session.dispose();
    for (const state of [readSession(GAMES, old), readSession(GAMES, anew)]) {
      const { startedAt, savedAt, seed, botDelayMs, matchGoesOn } = old;
      expect(state).toMatchObject({
        startedAt,
        savedAt,
        seed,
        botDelayMs,
        matchGoesOn,
        isVariation: old.variation,
      });
      expect([state.final.toJSON(), state.earlierGames.toJSON()]).toEqual([old.save, old.match]);
      expect(state.ending?.loser ?? null).toBe(old.resigned);
      for (const [side, { name, bot, token }] of Object.entries(old.players))
        expect(state.players[side]).toMatchObject({
          name,
          bot,
          piece: { [old.kind === 'gomoku' ? 'symbol' : 'name']: token },
        });
    }
    expect(readSession(GAMES, old).history.index).toBe(old.at);
  });

  test('the statistics are those that it printed', () => {
    const results = records.flatMap((record) => resultsOf(readSession(GAMES, record)));
    expect(playerRecords(results)).toMatchObject(fixture('v1/stats'));
  });

  test("a game left looking at the computer's turn is not replied to again", async () => {
    const session = loadSession(GAMES, records.at(-1));
    await session.idle();
    session.returnToGame();
    expect([session.state.status, session.state.position.moves()]).toEqual([
      'to-move',
      records.at(-1).save.moves,
    ]);
  });
});

describe('version 2', () => {
  const [record] = fixture('v2/games');

  test('opens with its tree and its clocks, and is written back the same', () => {
    const session = loadSession(GAMES, record);
    const { history, clock, players } = session.state;
    expect([resultText(session.state), players.b.bot]).toEqual([
      'Computer wins as blue, by resignation.',
      12,
    ]);
    expect([history.index, history.variations, history.comment]).toEqual([2, [2], 'Too soon']);
    expect(clock).toMatchObject({ initialMs: 300_000, incrementMs: 3000, remainingMs: record.timeLeftMs });
    expect(throughText(session)).toEqual(record);
  });

  test.each([
    (copy) => copy.options,
    (copy) => copy.options.clock,
    (copy) => copy.players.a,
    (copy) => copy.match.options,
    (copy) => copy.history.start.options,
  ])('an unknown option may be from a newer release (%#)', (optionsOf) => {
    const copy = structuredClone(record);
    optionsOf(copy).handicap = 2;
    expect(refusal(() => readSession(GAMES, copy))).toMatch(
      /^unsupported-version: .*"handicap".*newer release/,
    );
  });

  test('another version or game is named', () => {
    expect(refusal(() => readSession(GAMES, { ...record, version: 3 }))).toMatch(/^unsupported-version/);
    expect(refusal(() => readSession([othello], record))).toMatch(/^wrong-game: .*"connect-four"/);
  });

  test('a damaged record of either version opens, or is refused with a GameError', () => {
    const paths = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...(inner && typeof inner === 'object' ? paths(inner).map((path) => [key, ...path]) : []),
      ]);
    const places = [record, fixture('v1/games')[0]].flatMap((whole) =>
      paths(whole).map((path) => [whole, path]),
    );
    fc.assert(
      fc.property(fc.constantFrom(...places), fc.anything(), ([whole, path], junk) => {
        const copy = structuredClone(whole);
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = junk;
        try {
          readSession(GAMES, copy);
        } catch (error) {
          expect(error.name).toBe('GameError');
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('the store', () => {
  test('has each move before any view does, and no board that nobody has touched', () => {
    const store = memoryStore();
    const session = start({ store });
    const seen = [];
    session.subscribe(() => seen.push(store.saves.at(-1)?.history.index));
    session.newGame();
    play(session, 'a1 b1');
    expect(seen).toEqual([undefined, 1, 2]);
  });

  test('holds a match in exactly one game, and has the new one first', () => {
    const store = memoryStore();
    const session = start({ store, winsNeeded: 2 });
    play(session, X_WINS);
    session.nextGame();
    const saves = store.saves.slice(-3).map(({ history, matchGoesOn }) => [history.index, matchGoesOn]);
    expect(saves).toEqual([
      [5, true],
      [0, false],
      [5, false],
    ]);
  });

  test('that fails is a message, and later gets every game that it missed', () => {
    const store = memoryStore();
    const session = start({ store });
    store.error = new Error('no space left on device');
    play(session, X_WINS);
    session.nextGame();
    play(session, 'b2');
    expect(session.state.failures).toMatchObject([
      { message: 'Cannot save this game (no space left on device).' },
    ]);
    store.error = null;
    session.retry();
    expect(session.state.failures).toEqual([]);
    expect([...store.games.values()].map(({ history }) => history.index).sort()).toEqual([1, 5]);
  });

  test('may be asynchronous, and only its latest answer counts', async () => {
    const calls = [];
    const session = start({ store: { save: () => new Promise((...ends) => calls.push(ends)) } });
    play(session, 'a1 b1');
    calls[0][1](new Error('first'));
    await settle();
    expect(session.state.failures).toEqual([]);
    calls[1][1](new Error('second'));
    await session.idle();
    expect(session.state.failures[0].message).toMatch('second');
    session.retry();
    calls[2][0]();
    await session.idle();
    expect(session.state.failures).toEqual([]);
  });
});
