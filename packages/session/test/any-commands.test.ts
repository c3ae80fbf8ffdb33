import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import { createSession, loadSession, readSession } from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { firstMove, memoryStore, settle, slowBot, throughText } from './helpers';

const BOARDS = [
  [ticTacToe, {}],
  [connectFour, { rows: 3, cols: 4, connect: 3 }],
  // Small enough for passes to be common.
  [othello, { size: 4 }],
  [gomoku, { rows: 3, cols: 4, connect: 4 }, true],
];
const STEPS = [
  ...Array(6).fill('play'),
  ...Array(5).fill('answer'),
  ...'undo undo redo goTo switchLine returnToGame playOn resign nextGame newGame pause resume'.split(' '),
  ...'fail retry wait reload reload restart'.split(' '),
];

const scripts = fc.record({
  board: fc.constantFrom(...BOARDS),
  bots: fc.tuple(fc.boolean(), fc.boolean()),
  clock: fc.constantFrom(undefined, { initialMs: 5000, incrementMs: 100 }),
  botDelayMs: fc.constantFrom(0, 200),
  steps: fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(999)), { minLength: 20, maxLength: 80 }),
});

const pathOf = (position) => position.moves().join(' ');

/** Every position in a tree, by the moves that lead to it. */
function pathsIn(history) {
  const below = (node) => node.variations.flatMap((move) => [node.follow(move), ...below(node.follow(move))]);
  return below(history.goTo(0)).map((node) => pathOf(node.current));
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('any commands, saves and loads leave a game that can go on, with no move lost and none played twice', async () => {
  await fc.assert(
    fc.asyncProperty(
      scripts,
      async ({ board: [game, options, swap2 = false], bots, clock, botDelayMs, steps }) => {
        const { bot, calls } = slowBot();
        const store = memoryStore();
        // In Swap2 the engine would play for a bot, and this test must decide when each answer comes.
        const players = bots.map((isBot) => ({ bot: isBot && !swap2 ? bot : null }));
        let session = createSession(game, {
          options,
          swap2,
          players,
          clock,
          botDelayMs,
          store,
          winsNeeded: 2,
        });

        // The model: for each game, the moves that have been on show, and its first result.
        const shown = new Map();
        const results = new Map();
        // Each choice that a person or a bot has made and that is not on the board yet.
        const offered = [];
        const unasked = [];
        const counted = new WeakSet();
        function watch() {
          const { id, events, outcome, final } = session.state;
          if (!shown.has(id)) shown.set(id, new Set());
          for (const event of events.filter(
            (each) => ['move', 'pass'].includes(each.kind) && !counted.has(each),
          )) {
            counted.add(event);
            shown.get(id).add(pathOf(event.position));
            if (event.kind === 'pass') continue;
            const offer = offered.indexOf(pathOf(event.position));
            if (offer < 0) unasked.push(event.text);
            else offered.splice(offer, 1);
          }
          if (outcome && !results.has(id)) results.set(id, [outcome, pathOf(final)]);
        }
        session.subscribe(watch);

        function choose(position, n) {
          const moves = position.legalMoves();
          offered.push(pathOf(position.play(moves[n % moves.length])));
          return moves[n % moves.length];
        }
        function reopen(record) {
          session = loadSession([game], throughText(record), { bot, store });
          session.subscribe(watch);
        }
        const takeCall = (n) => calls.splice(n % 3 === 0 ? 0 : -1, 1)[0];
        const actions = {
          play(n) {
            const { status, position, opening } = session.state;
            if (status !== 'to-move') return;
            if (opening?.choices.length) session.choose(opening.choices[n % opening.choices.length]);
            else session.play(choose(position, n));
          },
          answer(n) {
            const call = takeCall(n);
            // An answer to a question that has been withdrawn must never reach the board.
            call?.resolve(call.context.signal.aborted ? firstMove(call.position) : choose(call.position, n));
          },
          fail: (n) => takeCall(n)?.reject(new Error('The worker died.')),
          goTo: (n) => session.goTo(n % 12),
          switchLine: (n) => session.switchLine(n % 2 ? 1 : -1),
          wait: (n) => vi.advanceTimersByTime(n * 3),
          reload() {
            const record = session.toJSON();
            session.dispose();
            reopen(record);
          },
          // As after a crash: from what the store had, with no last save.
          restart() {
            const record = store.games.get(session.state.id);
            if (!record) return;
            session.dispose();
            store.games.set(record.id, record);
            reopen(record);
          },
        };

        function check() {
          const { id, history } = session.state;
          expect(unasked).toEqual([]);
          expect(new Set(pathsIn(history))).toEqual(shown.get(id) ?? new Set());
          for (const [gameId, paths] of shown) {
            if (paths.size === 0 && !results.has(gameId)) continue;
            const stored = readSession([game], store.games.get(gameId));
            expect(new Set(pathsIn(stored.history))).toEqual(paths);
            expect(stored.outcome ? [stored.outcome, pathOf(stored.final)] : undefined).toEqual(
              results.get(gameId),
            );
          }
        }

        for (const [name, n] of steps) {
          if (actions[name]) actions[name](n);
          else session[name]();
          // Half the steps follow at once, before the computer has so much as been asked.
          if (n % 2 === 0) await settle();
        }
        check();

        // From wherever that has left it, the game can be played to its end.
        session.retry();
        session.resume();
        session.returnToGame();
        for (let turn = 0; turn < 100 && session.state.status !== 'over'; turn++) {
          expect(session.state.status).not.toBe('waiting');
          actions.play(turn);
          await settle();
          while (calls.length > 0) actions.answer(turn);
          session.skipPause();
          await settle();
          session.retry();
        }
        expect(session.state.outcome).not.toBeNull();
        check();
        session.dispose();
        expect(vi.getTimerCount()).toBe(0);
      },
    ),
    { numRuns: 300 },
  );
});
