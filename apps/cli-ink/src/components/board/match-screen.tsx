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
import { analysisOf } from '../../storage/recordings';
import { failureLine, type GameStart, openSession } from '../../storage/sessions';
import { settings } from '../../storage/settings';
import type { Key } from '../../terminal/keys';
import { useControls, useOwned, useStore, useTick } from '../hooks';
import { AnalysisScreen } from './analysis-screen';
import { MATCH_HELP, matchFooter, type Pending } from './match-footer';
import { useMoveEntry } from './move-entry';
import { NAVIGATION } from './navigation';
import { gamePanel, type SeatRow, sceneOf } from './panel';
import { ReviewScreen } from './review-screen';
import { Table, useBoard } from './table';

const SPINNER = '|/-\\';
const SPINNER_MS = 150;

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
    piece: seats[player].piece,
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
  const { status } = state;
  const [pending, setPending] = useState<Pending>(null);
  const [overlay, setOverlay] = useState<'review' | 'analysis' | null>(null);
  const entry = useMoveEntry({ ...state, news: () => session.state.events });
  const { text, refuse, submit } = entry;
  const tick = useTick(status === 'thinking' && current.animation ? SPINNER_MS : null);
  const seats = useSeatRows(session, state);

  const footer = matchFooter(state, {
    text,
    pending,
    refusal: entry.refusal,
    spinner: current.animation ? SPINNER[tick % SPINNER.length]! : '',
  });
  const failure = state.failures.at(-1);
  const scene = { ...sceneOf(state), cursor: status === 'over' ? null : entry.cell };
  const board = useBoard(scene, footer.length, failure ? failureLine(failure) : warnings[0]);

  function leave(): void {
    // It stores the clocks, and the next screen reads the files before this one is unmounted.
    session.dispose();
    onLeave();
  }

  function enter(): void {
    const typed = text.trim();
    entry.clear();
    if (status === 'over') {
      // A move that was typed ahead must not sweep the result off the screen.
      if (/^no?$/i.test(typed)) leave();
      else if (/^(y|yes)?$/i.test(typed)) session.nextGame();
    } else if (typed) submit(() => playTyped(session, typed));
    else if (status === 'to-move') submit(() => session.play(entry.move()));
    else session.playOn();
  }

  function back(): void {
    const isUnsaved = state.failures.some(({ task }) => task === 'store') && status !== 'over';
    if (text) entry.clear();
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
    '#': () => (state.outcome ? setOverlay('review') : refuse('A game can be reviewed once it is over.')),
    '@': () =>
      state.outcome ? setOverlay('analysis') : refuse('A game can go on an analysis board once it is over.'),
    '=': () => session.setAnalysis(!state.analysis),
    '*': session.retry,
  };

  useControls({
    press(key) {
      setPending(null);
      const [navigate, refusal] = NAVIGATION[key] ?? [];
      if (navigate) {
        entry.clear();
        if (!navigate(session) && refusal) refuse(refusal);
        return;
      }
      if (key !== '!' && key !== 'escape') session.skipPause();
      if (commands[key]) commands[key]();
      else entry.press(key);
    },
    click(x, y) {
      const cell = board.cellAt(x, y);
      if (!cell || status === 'over') return;
      const move = entry.pick(cell);
      setPending(null);
      session.skipPause();
      if (status === 'to-move') submit(() => session.play(move));
      else session.playOn();
    },
    help: () => MATCH_HELP,
    // Nobody's time runs while they cannot see the board.
    suspend: () => state.clock && session.pause(),
    resume: session.resume,
  });

  const close = () => setOverlay(null);
  if (overlay === 'review') return <ReviewScreen session={session} seats={state.seats} onLeave={close} />;
  if (overlay === 'analysis')
    return (
      <AnalysisScreen
        start={analysisOf(state, state.history.isMainLine ? state.history.index : undefined)}
        onLeave={close}
      />
    );
  return (
    <Table
      title={headlineText(state)}
      board={board}
      panel={gamePanel(state, seats, board.panel)}
      footer={footer}
    />
  );
}
