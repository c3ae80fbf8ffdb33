import { createSession, readSession, resultsOf, statusText } from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firstMove, play, start, told } from './helpers';

test.each([
  [['black'], 'Ben'],
  [['white'], 'Ann'],
  [['two-more', 'black'], 'Ann'],
  [['two-more', 'white'], 'Ben'],
])('after %j, %s has black, and is the one who wins with it', (choices, black) => {
  const session = start({ swap2: true }, gomoku);
  for (const [index, choice] of choices.entries()) {
    play(session, ['h8 h9 j10', 'a1 b2'][index]);
    expect(refusal(() => session.play(200))).toBe('forbidden: Choose a colour first.');
    session.choose(choice);
  }
  session.resign();
  for (const state of [session.state, readSession([gomoku], session.toJSON())]) {
    expect(state.seats[1]).toMatchObject({ name: black, piece: { name: 'black' } });
    expect(resultsOf(state).find(({ result }) => result === 'win').player).toBe(black);
    expect(state.match.score[black === 'Ann' ? 'a' : 'b']).toBe(1);
  }
});

test('stones can be taken back until a choice is made about them', () => {
  const session = start({ swap2: true }, gomoku);
  play(session, 'h8 h9 j10');
  expect(statusText(session.state)).toBe('Ben: choose black, white or two more stones');
  session.undo();
  expect(told(session)).toBe('Ann takes back j10.');
  play(session, 'k10');
  session.choose('black');
  expect(session.undo()).toBe(false);
  session.switchLine(1);
  expect([refusal(() => session.play(0)), session.playOn()]).toEqual([
    expect.stringMatching(/^forbidden/),
    false,
  ]);
});

test('each player keeps their own time through a change of colours', () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const session = start({ swap2: true, clock: { initialMs: 10_000 } }, gomoku);
  vi.advanceTimersByTime(1000);
  play(session, 'h8 h9 j10');
  vi.advanceTimersByTime(3000);
  session.choose('black');
  vi.advanceTimersByTime(500);
  expect([session.timeLeftMs(1), session.timeLeftMs(2)]).toEqual([7000, 8500]);
});

test('two bots get through the opening and play the game out', async () => {
  const players = [{ bot: firstMove }, { bot: 'random' }];
  const session = start({ swap2: true, players, options: { rows: 6, cols: 6 }, seed: 1 }, gomoku);
  await session.idle();
  expect(session.state).toMatchObject({ status: 'over', failures: [], swap2: { toAct: null } });
});

test('it is refused where it is not offered, or after a move', () => {
  expect(refusal(() => createSession(ticTacToe, { swap2: true }))).toMatch('no Swap2');
  const from = gomoku.rules.fromNotation('h8', gomoku.presets);
  expect(refusal(() => createSession(gomoku, { swap2: true, from }))).toMatch('before the first move');
});
