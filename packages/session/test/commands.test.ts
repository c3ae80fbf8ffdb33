import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import {
  createSession,
  headlineText,
  loadSession,
  matchResultText,
  readSession,
  resultsOf,
  resultText,
  statusText,
  variationResultText,
} from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { refusal } from '@gridgames/tooling/refusal';
import { describe, expect, test } from 'vitest';
import { firstMove, memoryStore, play, start, throughText, told, X_WINS } from './helpers';

const AGAINST_A_BOT = [{}, { bot: firstMove }];
const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

describe('playing', () => {
  test('a refused move, or a command with nothing to do, leaves the very same state', () => {
    const session = start();
    const atStart = session.state;
    const { undo, redo, playOn, nextGame, returnToGame, resume, goTo, switchLine } = session;
    const commands = [undo, redo, playOn, nextGame, returnToGame, resume, () => goTo(5), () => switchLine(1)];
    for (const command of commands) expect(command()).toBe(false);
    expect(refusal(() => session.play(9))).toMatch(/^off-board/);
    expect(refusal(() => session.play(0, 2))).toBe('not-your-turn: It is not your turn.');
    expect(session.state).toBe(atStart);
  });

  test('a move makes a new state, and leaves the old one as it was', () => {
    const session = start();
    const before = session.state;
    play(session, X_WINS);
    expect([before.position.toNotation(), before.outcome, before.status]).toEqual(['', null, 'to-move']);
    expect(resultText(session.state)).toBe('Ann wins as X; the line is a1 a2 a3.');
    expect(refusal(() => session.play(8))).toMatch(/^game-over/);
  });

  test('a stuck player passes at once, at the start too, and undo steps over the pass', () => {
    const session = start({ from: othello.rules.fromNotation(BLACK_STUCK.slice(0, -2)) }, othello);
    play(session, 'f8');
    expect(told(session)).toBe('Ben plays f8. Ann has no move, and passes.');
    session.undo();
    expect(told(session)).toBe('Ben takes back f8.');
    const stuck = start({ from: othello.rules.fromNotation(BLACK_STUCK) }, othello);
    expect(statusText(stuck.state)).toBe('Ben (white) to move');
  });

  test("options go over the game's own", () => {
    const { options } = start({ options: { rows: 9, cols: undefined } }, gomoku).state.position;
    expect(options).toMatchObject({ rows: 9, cols: 15, connect: 5 });
  });

  test.each([
    [{ player: [] }, /option's name/],
    [{ players: [{}] }, /two seats/],
    [{ players: [{ name: ' \u200b' }, {}] }, /blank/],
    [{ players: [{}, { bot: 21 }] }, /level from 1 to 20, not 21/],
    [{ players: [{ piece: 'red' }, { piece: 'blue' }] }, /Player 2's piece must be "yellow"/],
    [{ options: { size: 8 } }, /"size"/],
    [{ from: othello.rules.create() }, /^wrong-game/],
    [{ winsNeeded: 0 }, /winsNeeded/],
    [{ clock: { initialMs: 0 } }, /initialMs/],
    [{ seed: Number.NaN }, /seed/],
    [{ store: {} }, /save method/],
  ])('a bad set-up is refused (%#)', (options, message) => {
    expect(refusal(() => createSession(connectFour, options))).toMatch(message);
  });
});

describe('variations', () => {
  test('in an unfinished game a new move becomes the main line, and the old moves stay', () => {
    const session = start();
    play(session, 'a1 b2 c3');
    session.goTo(1);
    play(session, 'b1');
    expect([session.state.final.toNotation(), session.state.aids]).toEqual(['a1 b1', ['undo']]);
    session.switchLine(1);
    expect(told(session)).toBe('Variation 1 of 1, move 2 of 3.');
    session.goTo(Infinity);
    expect([session.state.position.toNotation(), session.state.isLive]).toEqual(['a1 b2 c3', false]);
    session.returnToGame();
    expect(session.state.position.toNotation()).toBe('a1 b1');
  });

  test('the same move played again does not bring back what followed it', () => {
    const session = start();
    play(session, 'a1 b2 c3');
    session.goTo(0);
    play(session, 'a1');
    expect(session.state).toMatchObject({ canRedo: false, history: { variations: [4] } });
    expect(session.state.final.toNotation()).toBe('a1');
  });

  test('in a finished game the first result stands, however a variation ends', () => {
    const session = start();
    play(session, X_WINS);
    session.goTo(4);
    expect(session.resign()).toBe(false);
    play(session, 'c3 b3');
    expect(variationResultText(session.state)).toBe(
      'In this variation: Ben wins as O; the line is b1 b2 b3.',
    );
    session.undo();
    session.resign();
    expect(statusText(session.state)).toBe('Ann wins in this variation');
    for (const state of [session.state, readSession([ticTacToe], session.toJSON())]) {
      expect(state).toMatchObject({ outcome: { winner: 1 }, ending: null, aids: [] });
      expect(state.history.mainLine().current.toNotation()).toBe(X_WINS);
      expect(state.match.score).toEqual({ a: 1, b: 0, draws: 0 });
    }
  });

  test('a comment stays on its move, and does not move the game', () => {
    const store = memoryStore();
    const session = start({ store });
    play(session, 'a1 b1 a2');
    session.goTo(2);
    session.annotate({ comment: 'Loses', mark: '??' });
    const { history } = readSession([ticTacToe], store.saves.at(-1));
    expect([history.index, history.goTo(2).comment, history.goTo(2).mark]).toEqual([3, 'Loses', '??']);
  });

  test('a game set up from a finished one counts for nobody', () => {
    expect(resultsOf(start({ from: ticTacToe.rules.fromNotation(X_WINS) }).state)).toEqual([]);
  });
});

describe('a match', () => {
  test('alternates the starter, keeps the pieces, and begins afresh once decided', () => {
    const session = start({ winsNeeded: 2 });
    play(session, X_WINS);
    session.nextGame();
    expect(headlineText(session.state)).toBe('Tic-tac-toe: get 3 in a row. Round 2, first to 2.');
    expect(session.state.seats[1]).toMatchObject({ name: 'Ben', piece: { name: 'O' } });
    session.resign();
    expect(matchResultText(session.state)).toBe('Ann wins the match 2-0.');
    session.nextGame();
    expect([session.state.match.gamesPlayed, session.state.pastGames.length]).toEqual([0, 2]);
  });

  test('of Othello gives black to whoever starts', () => {
    const session = start({}, othello);
    session.resign();
    session.nextGame();
    expect(session.state.seats[1]).toMatchObject({ name: 'Ben', piece: { name: 'black' } });
  });
});

describe('faults that cannot happen', () => {
  test('choosing the other side neither changes a result nor moves for the person', async () => {
    const session = start({ players: AGAINST_A_BOT });
    for (const move of ['a2', 'b2', 'a3']) {
      play(session, move);
      await session.idle();
    }
    expect(statusText(session.state)).toBe('Computer wins');
    session.newGame({ players: AGAINST_A_BOT.toReversed() });
    await session.idle();
    play(session, 'c3');
    await session.idle();
    session.newGame({ players: AGAINST_A_BOT });
    await session.idle();

    const [lost, left] = session.state.pastGames.map((record) => readSession([ticTacToe], record));
    expect(resultsOf(lost)).toMatchObject([{ player: 'You', result: 'loss' }]);
    expect([left.final.toNotation(), session.state.final.toNotation()]).toEqual(['a1 c3 b1', '']);
  });

  test('after an undo to the empty board, the computer starts a game in which it moves first', async () => {
    const session = start({ players: AGAINST_A_BOT });
    play(session, 'b2');
    await session.idle();
    session.undo();
    session.newGame({ players: AGAINST_A_BOT.toReversed() });
    await session.idle();
    expect([told(session), statusText(session.state)]).toEqual([
      'Computer starts. Computer plays a1.',
      'Your move',
    ]);
  });

  test('a replay does not cancel an undo', () => {
    const session = start();
    play(session, 'a1 b2 c3');
    session.undo();
    for (let index = 0; index <= 3; index++) session.goTo(index);
    expect(readSession([ticTacToe], session.toJSON()).position.toNotation()).toBe('a1 b2');
    session.returnToGame();
    expect(session.state.position.toNotation()).toBe('a1 b2');
  });

  test('neither a move in a finished game nor a new game loses a move', () => {
    const store = memoryStore();
    const session = start({ store });
    play(session, X_WINS);
    session.goTo(1);
    play(session, 'c3');
    session.newGame();
    for (const record of [session.state.pastGames[0], ...store.games.values()]) {
      const { final, history } = readSession([ticTacToe], record);
      expect([final.toNotation(), history.goTo(1).variations]).toEqual([X_WINS, [1, 8]]);
    }
  });

  test('an engine that will not load is a message, and a retry goes on', async () => {
    let isOnline = false;
    const loadEngine = async () => {
      if (!isOnline) throw new TypeError('Failed to fetch dynamically imported module');
      return { createBot: () => firstMove };
    };
    const session = start({ players: [{}, { bot: 'hard' }] }, { ...ticTacToe, loadEngine });
    play(session, 'b2');
    await session.idle();
    expect(session.state).toMatchObject({
      status: 'waiting',
      failures: [
        { task: 'bot', message: 'The engine could not be loaded. Check the connection, and try again.' },
      ],
    });
    isOnline = true;
    session.retry();
    await session.idle();
    expect([session.state.final.toNotation(), session.state.failures]).toEqual(['b2 a1', []]);
  });

  test('resigning after an undo ends the game there, and keeps the undone moves as a variation', () => {
    const session = start();
    play(session, 'a1 b2 c3 a3');
    session.undo();
    session.undo();
    session.resign();
    for (const { state } of [session, loadSession([ticTacToe], throughText(session))]) {
      expect(state).toMatchObject({ status: 'over', canRedo: false, outcome: { winner: 2 } });
      for (const position of [state.position, state.final, state.history.mainLine().current])
        expect(position.toNotation()).toBe('a1 b2');
      expect(state.history.follow(8).moves).toEqual([0, 4, 8, 6]);
    }
  });

  test('looking back stores nothing', () => {
    const store = memoryStore();
    const session = start({ store });
    const lookAround = () => {
      const before = store.saves.length;
      for (const index of [1, 0, 1, 2, 9]) session.goTo(index);
      expect(store.saves).toHaveLength(before);
    };
    play(session, 'a1 b1 a2');
    lookAround();
    play(session, 'b2 a3');
    lookAround();
    session.undo();
    session.dispose();
    expect(store.saves).toHaveLength(5);
  });
});
