import { clockText, loadSession, parseTimeControl, resultText } from '@gridgames/session';
import { ticTacToe } from '@gridgames/tictactoe/definition';
import { refusal } from '@gridgames/tooling/refusal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { memoryStore, play, slowBot, start, told, X_WINS } from './helpers';

const clock = { initialMs: 10_000, incrementMs: 2000 };
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const times = (session) => [session.timeLeftMs(1), session.timeLeftMs(2)];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('only the mover is charged, and each move earns the increment', async () => {
  const session = start({ clock });
  await wait(3000);
  play(session, 'a1');
  await wait(500);
  expect(times(session)).toEqual([9000, 9500]);
});

test('a player who runs out of time loses where the game stands, and the next game has full clocks', async () => {
  const session = start({ clock });
  play(session, 'a1 b2 c3');
  session.undo();
  session.goTo(0);
  await wait(13_999);
  expect(session.state.outcome).toBeNull();
  await wait(1);
  expect([resultText(session.state), session.state.position.toNotation()]).toEqual([
    'Ben wins as O, on time.',
    'a1 b2',
  ]);
  expect(told(session)).toMatch(/Ann runs out of time\.$/);
  session.nextGame();
  expect(times(session)).toEqual([10_000, 10_000]);
});

test('a move after the flag has fallen is refused, though the timer is late', () => {
  const session = start({ clock });
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 10_000);
  expect(refusal(() => session.play(0))).toMatch(/^game-over/);
  expect(session.state.ending).toEqual({ kind: 'time', loser: 1 });
  now.mockRestore();
});

test('the computer is told its time, and is charged for its search alone', async () => {
  const { bot, calls } = slowBot();
  const session = start({ clock, players: [{ bot }, {}], botDelayMs: 60_000 });
  await wait(1000);
  session.pause();
  await wait(60_000);
  session.resume();
  await wait(1000);
  calls[1].resolve(0);
  await wait(59_000);
  expect(calls.map(({ context }) => context.timeLeftMs)).toEqual([10_000, 9000]);
  expect([session.state.final.toNotation(), times(session)]).toEqual(['a1', [10_000, 10_000]]);
});

test('a bot that does not answer in time loses', async () => {
  const session = start({ clock, players: [{ bot: slowBot().bot }, {}] });
  await wait(10_001);
  expect(resultText(session.state)).toBe('You win as O, on time.');
});

test('no time passes in a pause, in a store, or after the end', async () => {
  const store = memoryStore();
  const first = start({ clock, store });
  play(first, 'a1');
  await wait(1000);
  first.pause();
  await wait(60_000);
  first.resume();
  await wait(1000);
  first.dispose();
  await wait(60_000);
  const session = loadSession([ticTacToe], store.saves.at(-1));
  await wait(1000);
  expect(times(session)).toEqual([12_000, 7000]);
  play(session, X_WINS.slice(3));
  session.undo();
  play(session, 'c3');
  await wait(60_000);
  expect([times(session), vi.getTimerCount()]).toEqual([[16_000, 11_000], 0]);
});

test('time controls are read, and times written, as players do', () => {
  expect([' 5 + 3', '0,5', '1|0.5'].map(parseTimeControl)).toEqual([
    { initialMs: 300_000, incrementMs: 3000 },
    { initialMs: 30_000, incrementMs: 0 },
    { initialMs: 60_000, incrementMs: 500 },
  ]);
  for (const text of ['', '0+5', '5+', '-1', '5m'])
    expect(refusal(() => parseTimeControl(text))).toMatch('5+3');
  expect([0, 9401, 9901, 59_001, 5_400_000].map(clockText)).toEqual([
    '0:00.0',
    '0:09.5',
    '0:10',
    '1:00',
    '1:30:00',
  ]);
});
