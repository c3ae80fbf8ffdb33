import { isGameError } from '@gridgames/core';
import type { Session, SessionState } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { Styles } from './styles';

interface LayoutProps {
  readonly heading: ReactNode;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** What every screen is: a heading, a board, and a panel beside or below it. */
export function Layout({ heading, board, children }: LayoutProps) {
  return (
    <div className="gridgames-layout">
      <Styles />
      <div className="gridgames-heading">{heading}</div>
      <div className="gridgames-stage">{board}</div>
      <div className="gridgames-panel">{children}</div>
    </div>
  );
}

/** Why the last click was no move, until `position` changes; a way to say so; and a way to try a command that may be refused. */
export function useRefusal(position: unknown) {
  const [last, setLast] = useState<{ position: unknown; message: string } | null>(null);
  if (last && last.position !== position) setLast(null);
  const refuse = ({ message }: Error) => setLast({ position, message });
  function attempt(command: () => unknown): void {
    try {
      command();
    } catch (error) {
      if (!isGameError(error)) throw error;
      refuse(error);
    }
  }
  return { refusal: last?.message, refuse, attempt };
}

/** What a session could not do, and the way to try again. */
export function Failures({ session, state: { failures } }: { session: Session; state: SessionState }) {
  if (failures.length === 0) return null;
  return (
    <div className="gridgames-failures">
      <p role="alert" className="gridgames-error">
        {failures.map(({ message }) => message).join(' ')}
      </p>
      <Button onClick={session.retry}>Try again</Button>
    </div>
  );
}
