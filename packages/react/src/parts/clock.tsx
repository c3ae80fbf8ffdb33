import type { Player } from '@gridgames/core';
import { clockText, type Session } from '@gridgames/session';
import { type ReactNode, useEffect, useReducer } from 'react';
import { useSession } from '../use-session';
import { Styles } from './styles';

/** The props of {@link Clock}. */
export interface ClockProps {
  readonly session: Session;
  readonly player: Player;
}

const TICK_MS = 100;
const LOW_TIME_MS = 20_000;

/** A player's time, counting down while it runs. In a game without clocks it renders nothing. */
export function Clock({ session, player }: ClockProps): ReactNode {
  const { clock, seats } = useSession(session);
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const isRunning = clock?.running === player;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  if (!clock) return null;
  const ms = session.timeLeftMs(player);
  return (
    <span
      role="timer"
      aria-label={`Clock: ${seats[player].label}`}
      className="gridgames-clock"
      data-running={isRunning || undefined}
      data-low={ms < LOW_TIME_MS || undefined}
      suppressHydrationWarning
    >
      <Styles />
      {clockText(ms)}
    </span>
  );
}
