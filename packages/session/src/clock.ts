import { checkInteger, checkOptions, describeValue, GameError, opponent, type Player } from '@gridgames/core';

/** A Fischer clock's settings. */
export interface TimeControl {
  /** Each player's time at the start. */
  readonly initialMs: number;
  /** What each move adds to its player's time; 0 unless given. */
  readonly incrementMs?: number;
}

/** Both players' clocks. They change only when one starts or stops: `session.timeLeftMs` has the time now. */
export interface Clock extends Required<TimeControl> {
  /** As it was at `since`. */
  readonly remainingMs: Readonly<Record<Player, number>>;
  /** Whose time is running, if anyone's. */
  readonly running: Player | null;
  /** By `performance.now()`. */
  readonly since: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const MAX_MS = 365 * 24 * 60 * MINUTE;
/** Below this, a clock shows tenths of a second. */
const LOW_TIME_MS = 10 * SECOND;

export function createClock(control: unknown): Clock {
  const given = checkOptions(control, ['initialMs', 'incrementMs']);
  const initialMs = checkInteger('initialMs', given.initialMs, 1, MAX_MS);
  const incrementMs = checkInteger('incrementMs', given.incrementMs ?? 0, 0, MAX_MS);
  return { initialMs, incrementMs, remainingMs: { 1: initialMs, 2: initialMs }, running: null, since: 0 };
}

export function controlOf({ initialMs, incrementMs }: Clock): Required<TimeControl> {
  return { initialMs, incrementMs };
}

export function timeLeft(clock: Clock, player: Player, now: number): number {
  const spent = clock.running === player ? now - clock.since : 0;
  return Math.max(0, Math.ceil(clock.remainingMs[player] - spent));
}

/** Charges whoever was running, and runs this player's time from now; or nobody's. */
export function runFor(clock: Clock, running: Player | null, now: number): Clock {
  if (clock.running === running) return clock;
  const remainingMs = { 1: timeLeft(clock, 1, now), 2: timeLeft(clock, 2, now) };
  return { ...clock, remainingMs, running, since: now };
}

/** For players who change colours: each keeps their own time. */
export function swapSides(clock: Clock): Clock {
  const { remainingMs, running } = clock;
  return {
    ...clock,
    remainingMs: { 1: remainingMs[2], 2: remainingMs[1] },
    running: running && opponent(running),
  };
}

export function addIncrement(clock: Clock, player: Player): Clock {
  const { remainingMs, incrementMs } = clock;
  return { ...clock, remainingMs: { ...remainingMs, [player]: remainingMs[player] + incrementMs } };
}

/**
 * Reads a time control as players write it: "5+3" is five minutes each, and three seconds more for every move.
 * @throws GameError 'malformed' or 'invalid-options'
 */
export function parseTimeControl(text: string): Required<TimeControl> {
  const [, minutes, seconds = '0'] =
    /^(\d*\.?\d+)\s*(?:[+|]\s*(\d*\.?\d+))?$/.exec(text.trim().replaceAll(',', '.')) ?? [];
  const initialMs = Math.round(Number(minutes) * MINUTE);
  if (initialMs > 0)
    return controlOf(createClock({ initialMs, incrementMs: Math.round(Number(seconds) * SECOND) }));
  throw new GameError(
    'malformed',
    `${describeValue(text)} is not a clock; give the minutes each and the seconds added for a move, such as 5+3.`,
  );
}

/** A time as a clock shows it: "4:59", "1:30:00", and near the end "0:09.4". */
export function clockText(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < LOW_TIME_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / SECOND);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
