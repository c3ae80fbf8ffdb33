import { connectFour } from '@gridgames/connect-four/definition';
import { loadSession, parseBot, participantText, scoreText, verdictText } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { refusal } from '@gridgames/tooling/refusal';
import { describe, expect, test } from 'vitest';
import { firstMove, play, settle, slowBot, start, throughText, told } from './helpers';

describe('a bot', () => {
  test('is stopped by an undo, and its late answer is dropped', async () => {
    const { bot, calls } = slowBot();
    const session = start({ players: [{}, { bot }] });
    play(session, 'a1');
    await settle();
    expect(refusal(() => session.play(4))).toMatch(/^not-your-turn/);
    session.undo();
    await session.idle();
    expect(calls[0].context.signal.aborted).toBe(true);
    session.redo();
    await settle();
    calls[0].resolve(1);
    calls[1].resolve(4);
    await session.idle();
    expect(session.state.history.goTo(1).variations).toEqual([4]);
  });

  test('waits while a person looks back, until told to play on', async () => {
    const session = start({ players: [{}, { bot: firstMove }] });
    for (const move of ['c3', 'b3']) {
      play(session, move);
      await session.idle();
    }
    session.goTo(1);
    await session.idle();
    expect([session.state.status, session.state.final.toNotation()]).toEqual(['waiting', 'c3 a1 b3 b1']);
    session.playOn();
    await session.idle();
    expect([session.state.status, session.state.final.toNotation()]).toEqual(['to-move', 'c3 a1']);
  });

  test('has its pause skipped on request', async () => {
    const session = start({ players: [{ bot: firstMove }, {}], botDelayMs: 1e9 });
    await settle();
    expect(session.state.status).toBe('thinking');
    session.skipPause();
    await session.idle();
    expect(session.state.status).toBe('to-move');
  });

  test.each([
    [() => Promise.reject(new Error('Out of ideas.')), 'Out of ideas'],
    [() => 0, 'a1 is taken'],
  ])('that fails leaves the game as it was (%#)', async (bot, reason) => {
    const session = start({ players: [{}, { bot }] });
    play(session, 'a1');
    await session.idle();
    expect(session.state.failures).toMatchObject([{ message: `The computer could not move (${reason}).` }]);
    expect(session.state.final.toNotation()).toBe('a1');
  });

  test('repeats a seeded game, whatever is reloaded on the way', async () => {
    const game = async (seed, reloads) => {
      let session = start({ players: [{}, { bot: 'random' }], seed }, connectFour);
      for (const move of [0, 1, 5]) {
        session.play(move);
        if (reloads) session = loadSession([connectFour], throughText(session));
        await session.idle();
      }
      return session.state.final.toNotation();
    };
    expect(await game(1, true)).toBe(await game(1, false));
    expect(await game(2, false)).not.toBe(await game(1, false));
  });

  test('given as a function is handed to a loaded game, or is stood in for in the open', async () => {
    const record = start({ players: [{ bot: slowBot().bot }, {}] }).toJSON();
    const handed = loadSession([ticTacToe], record, { bot: () => 7 });
    const stoodIn = loadSession([ticTacToe], record);
    await Promise.all([handed.idle(), stoodIn.idle()]);
    expect(told(handed)).toBe('Computer starts. Computer plays b3.');
    expect(told(stoodIn)).toMatch(/medium plays for it\..*Computer plays/);
  });

  test('takes a numbered level, which the record keeps', async () => {
    const session = start({ players: [{ bot: parseBot(' 12') }, { bot: 20 }] });
    await session.idle();
    const { players, outcome } = loadSession([ticTacToe], throughText(session)).state;
    expect([players.a, players.b].map(participantText)).toEqual(['Computer (level 12)', 'Computer (master)']);
    expect(outcome).not.toBeNull();
    expect(['HARD', '0', '21', '1.5', ''].map(parseBot)).toEqual(['hard', ...Array(4)]);
  });

  test('is MCTS in a game with no engine', async () => {
    const from = ticTacToe.rules.fromNotation('a1 b2 a2');
    const session = start(
      { from, players: [{}, { bot: 'medium' }] },
      { ...ticTacToe, loadEngine: undefined },
    );
    await session.idle();
    expect([session.state.final.toNotation(), session.setAnalysis(true)]).toEqual(['a1 b2 a2 a3', false]);
  });
});

describe('the engine', () => {
  test('gives a hint, which lasts until the position changes, and is noted', async () => {
    const session = start({ from: ticTacToe.rules.fromNotation('a1 b2 a2') });
    session.hint();
    await session.idle();
    expect(session.state).toMatchObject({ hint: { move: 6 }, aids: ['hint'] });
    session.play(6);
    expect(session.state.hint).toBeNull();
  });

  test('analyses whichever position is on show, and reviews the main line', async () => {
    const session = start();
    play(session, 'b2 b1 a1');
    session.resign();
    session.setAnalysis(true);
    session.goTo(1);
    session.review();
    await session.idle();
    const { analysis, review, aids } = session.state;
    expect([analysis.length, scoreText(analysis[0]), verdictText(ticTacToe, analysis[0])]).toEqual([
      8,
      '0',
      'draws',
    ]);
    expect([review.moves.map((move) => move.verdict), aids]).toEqual([['best', 'blunder', 'best'], []]);
  });

  test.each([
    ['hint', (session) => session.hint(), (state) => state.hint],
    ['analysis', (session) => session.setAnalysis(true), (state) => state.analysis[0]],
    ['review', (session) => session.review(), (state) => state.review.moves[0]],
  ])('that dies during a %s keeps the game, and works on a retry', async (task, ask, answer) => {
    let isDead = true;
    const real = await ticTacToe.loadEngine();
    const mortal =
      (call) =>
      (...args) =>
        isDead ? Promise.reject(new Error('The worker died.')) : call(...args);
    const loadEngine = async () => ({
      createBot: () => mortal(firstMove),
      createEngine: () => ({ analyze: mortal(real.createEngine({ worker: false }).analyze), dispose() {} }),
    });
    const session = start({}, { ...ticTacToe, loadEngine });
    play(session, 'b2');
    ask(session);
    await session.idle();
    expect(session.state).toMatchObject({ status: 'to-move', failures: [{ task }] });
    isDead = false;
    session.retry();
    await session.idle();
    expect([session.state.failures, answer(session.state)]).toEqual([[], expect.anything()]);
  });
});

test("a new game from the same position does not get the old game's bot's move", async () => {
  const { bot, calls } = slowBot();
  const from = ticTacToe.rules.create();
  const session = start({ from, players: [{ bot }, {}] });
  await settle();
  session.newGame({ from, players: [{ bot: () => 8 }, {}] });
  calls[0].resolve(0);
  await session.idle();
  expect(session.state.final.toNotation()).toBe('c3');
});
