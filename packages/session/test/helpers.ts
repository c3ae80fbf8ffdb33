import { createSession } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { onTestFinished } from 'vitest';

export const X_WINS = 'a1 b1 a2 b2 a3';

export const throughText = (value) => JSON.parse(JSON.stringify(value));

export function start(options = {}, game = ticTacToe) {
  const session = createSession(game, { players: [{ name: 'Ann' }, { name: 'Ben' }], ...options });
  onTestFinished(session.dispose);
  return session;
}

export function play(session, moves) {
  for (const move of moves.split(' ')) session.play(session.state.position.parseMove(move));
}

export const told = (session) => session.state.events.map((event) => event.text).join(' ');

export const firstMove = (position) => position.legalMoves()[0];

/** Lets every promise that can settle do so. */
export async function settle() {
  for (let turn = 0; turn < 30; turn++) await null;
}

/** A bot that answers only when a test tells it to, and takes no notice of an abort. */
export function slowBot() {
  const calls = [];
  const bot = (position, context) =>
    new Promise((resolve, reject) => calls.push({ position, context, resolve, reject }));
  return { bot, calls };
}

/** Keeps the last record of each game, and a list of all the saves. */
export function memoryStore() {
  const store = {
    saves: [],
    games: new Map(),
    error: null,
    save(record) {
      if (store.error) throw store.error;
      store.saves.push(throughText(record));
      store.games.set(record.id, store.saves.at(-1));
    },
  };
  return store;
}
