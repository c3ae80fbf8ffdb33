import { GameHistory } from '@gridgames/core';
import { createSession } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { type BoardRecording, recordedResultText } from '../../storage/recordings';
import { failureLine } from '../../storage/sessions';
import { asMenuKey } from '../../terminal/keys';
import { useControls, useOwned, useRerender, useStore } from '../hooks';
import { paint } from '../paint';
import { PLAYHEAD_KEYS, Playhead } from '../playhead';
import { ReviewScreen } from './review-screen';
import { Table, useBoard } from './table';

const MOVE_MS = 1000;

/** A board game to step through or watch. It opens paused at its start. */
export function ReplayScreen({
  recording,
  onLeave,
}: {
  recording: BoardRecording;
  onLeave: () => void;
}): ReactNode {
  const { game, seats, final } = recording;
  const rerender = useRerender();
  const session = useOwned(
    () => createSession(game, { from: GameHistory.from(final.start, final.moves()).goTo(0) }),
    (owned) => owned.dispose(),
  );
  const state = useStore(session);
  const { history } = state;
  const playhead: Playhead = useOwned(
    () =>
      new Playhead(history.moves.length * MOVE_MS, MOVE_MS, () => {
        session.goTo(Math.floor(playhead.ms / MOVE_MS));
        // It pauses by itself at the end.
        if (playhead.ms === playhead.durationMs) rerender();
      }),
    (owned) => owned.pause(),
  );
  const [isReviewing, setReviewing] = useState(false);

  useControls({
    press(key) {
      if (asMenuKey(key) === 'escape') onLeave();
      else if (key === '=') session.setAnalysis(!state.analysis);
      else if (key === '#') {
        playhead.pause();
        setReviewing(true);
      } else playhead.press(key);
      rerender();
    },
    help: () => ({ keys: { ...PLAYHEAD_KEYS, '=': 'Analysis on or off', '#': 'Review the game' } }),
    suspend: () => playhead.pause(),
    resume: rerender,
  });

  const footer = [
    '',
    `Move ${history.index} of ${history.moves.length}. ${playhead.status}.`,
    history.canRedo ? '' : paint.bold(recordedResultText(recording)),
    playhead.keys({ '#': 'review' }),
  ];
  const board = useBoard(state, seats, null, footer.length);
  if (isReviewing) {
    const show = (index: number) => playhead.seek(index * MOVE_MS);
    return <ReviewScreen session={session} seats={seats} onShow={show} onLeave={() => setReviewing(false)} />;
  }
  const rows = ([1, 2] as const).map((player) => ({ player, name: seats[player].name }));
  const opening = game.openingName?.(state.position);
  const warning = state.failures.map(failureLine).at(-1);
  return (
    <Table
      title={`${game.title}: replay${opening ? `. ${opening}.` : ''}`}
      warning={warning}
      state={state}
      board={board}
      seats={rows}
      footer={footer}
    />
  );
}
