import { isGameError } from '@gridgames/core';
import {
  clockText,
  headlineText,
  matchScoreText,
  participantText,
  REFUSALS,
  type Session,
  type SessionState,
} from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { playTyped } from '../../menus/typed-turn';
import { failureLine, type GameStart, openSession } from '../../storage/sessions';
import { settings } from '../../storage/settings';
import { edit, type Key } from '../../terminal/keys';
import { useControls, useOwned, useStore, useTick } from '../hooks';
import { useCursor } from './cursor';
import { MATCH_HELP, matchFooter, type Pending } from './match-footer';
import { ReviewScreen } from './review-screen';
import { type SeatRow, Table, useBoard } from './table';

const SPINNER = '|/-\\';
const SPINNER_MS = 150;

/** The keys that move about the game, each with what to say if it cannot. Letters and digits type moves, so these are signs. */
const NAVIGATION: Readonly<Record<Key, readonly [(session: Session) => boolean, string?]>> = {
  '<': [(session) => session.undo(), REFUSALS.undo],
  '>': [(session) => session.redo(), REFUSALS.redo],
  '[': [(session) => session.goTo(session.state.history.index - 1)],
  ']': [(session) => session.goTo(session.state.history.index + 1)],
  home: [(session) => session.goTo(0)],
  end: [(session) => session.goTo(Infinity)],
  '{': [(session) => session.switchLine(-1), REFUSALS.switchLine],
  '}': [(session) => session.switchLine(1), REFUSALS.switchLine],
  '^': [(session) => session.returnToGame()],
};

/** The players in the order of the match, with their clocks. It renders again whenever a running one would read otherwise. */
function useSeatRows(session: Session, state: SessionState): SeatRow[] {
  const { clock, seats } = state;
  const left = clock?.running ? session.timeLeftMs(clock.running) : null;
  const step = left !== null && clockText(left - 1000).includes('.') ? 100 : 1000;
  useTick(left === null ? null : (left % step) + 1);
  const players = seats[1].side === 'a' ? ([1, 2] as const) : ([2, 1] as const);
  return players.map((player) => ({
    player,
    name: participantText(seats[player]),
    note: matchScoreText(state, seats[player].side),
    time: clock
      ? { text: clockText(session.timeLeftMs(player)), isRunning: clock.running === player }
      : undefined,
  }));
}

/** Turns keys and clicks into a session's commands, and draws its state. */
export function MatchScreen({ start, onLeave }: { start: GameStart; onLeave: () => void }): ReactNode {
  const session = useOwned(
    () => openSession(start),
    (owned) => owned.dispose(),
  );
  const state = useStore(session);
  const { current, warnings } = useStore(settings);
  const { status, position } = state;
  const [text, setText] = useState('');
  const [pending, setPending] = useState<Pending>(null);
  const [isReviewing, setReviewing] = useState(false);
  // A refusal is on show until something else happens.
  const [refused, setRefused] = useState<{ text: string; events: unknown } | null>(null);
  const refuse = (why: string) => setRefused({ text: why, events: session.state.events });
  const cursor = useCursor(state, text !== '');
  const tick = useTick(status === 'thinking' && current.animation ? SPINNER_MS : null);
  const seats = useSeatRows(session, state);

  const footer = matchFooter(state, {
    text,
    pending,
    refusal: refused?.events === state.events ? refused.text : null,
    spinner: current.animation ? SPINNER[tick % SPINNER.length]! : '',
  });
  const board = useBoard(state, state.seats, status === 'over' ? null : cursor.cell, footer.length);

  function leave(): void {
    // It stores the clocks, and the next screen reads the files before this one is unmounted.
    session.dispose();
    onLeave();
  }

  function submit(play: () => void): void {
    setText('');
    try {
      play();
    } catch (error) {
      if (!isGameError(error)) throw error;
      refuse(error.message);
    }
  }

  function enter(): void {
    const typed = text.trim();
    setText('');
    if (status === 'over') {
      // A move that was typed ahead must not sweep the result off the screen.
      if (/^no?$/i.test(typed)) leave();
      else if (/^(y|yes)?$/i.test(typed)) session.nextGame();
    } else if (typed) submit(() => playTyped(session, typed));
    else if (status === 'to-move')
      submit(() => session.play(position.moveAt(cursor.cell.row, cursor.cell.col)));
    else session.playOn();
  }

  function back(): void {
    const isUnsaved = state.failures.some(({ task }) => task === 'store') && status !== 'over';
    if (text) setText('');
    else if (isUnsaved && pending !== 'leave') setPending('leave');
    else if (pending !== 'resign') leave();
  }

  function resign(): void {
    const hasEnded = status === 'over' || (state.outcome && state.history.isMainLine);
    if (!hasEnded && pending !== 'resign') setPending('resign');
    else if (!session.resign()) refuse(REFUSALS.resign);
  }

  const commands: Readonly<Record<Key, () => void>> = {
    enter,
    escape: back,
    tab: session.hint,
    '!': resign,
    '#': () => (state.outcome ? setReviewing(true) : refuse('A game can be reviewed once it is over.')),
    '=': () => session.setAnalysis(!state.analysis),
    '*': session.retry,
  };

  useControls({
    press(key) {
      setPending(null);
      const [navigate, refusal] = NAVIGATION[key] ?? [];
      if (navigate) {
        setText('');
        if (!navigate(session) && refusal) refuse(refusal);
        return;
      }
      if (key !== '!' && key !== 'escape') session.skipPause();
      if (commands[key]) commands[key]();
      else if (cursor.steer(key)) setText('');
      else {
        setText(edit(text, key));
        cursor.follow(edit(text, key));
      }
    },
    click(x, y) {
      const cell = board.cellAt(x, y);
      if (!cell || status === 'over') return;
      const move = position.moveAt(cell.row, cell.col);
      setPending(null);
      cursor.aimAt(move);
      session.skipPause();
      if (status === 'to-move') submit(() => session.play(move));
      else session.playOn();
    },
    help: () => MATCH_HELP,
    // Nobody's time runs while they cannot see the board.
    suspend: () => state.clock && session.pause(),
    resume: session.resume,
  });

  if (isReviewing) {
    const show = (index: number) => {
      session.returnToGame();
      session.goTo(index);
    };
    return (
      <ReviewScreen session={session} seats={state.seats} onShow={show} onLeave={() => setReviewing(false)} />
    );
  }
  const failure = state.failures.at(-1);
  const warning = failure ? failureLine(failure) : warnings[0];
  return (
    <Table
      title={headlineText(state)}
      warning={warning}
      state={state}
      board={board}
      seats={seats}
      footer={footer}
    />
  );
}
