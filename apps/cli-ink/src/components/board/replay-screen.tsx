import { GameHistory } from '@gridgames/core';
import { createSession } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { analysisOf, type BoardRecording, recordedResultText } from '../../storage/recordings';
import { failureLine } from '../../storage/sessions';
import { asMenuKey } from '../../terminal/keys';
import { useControls, useOwned, useRerender, useStore } from '../hooks';
import { paint } from '../paint';
import { PLAYHEAD_KEYS, Playhead } from '../playhead';
import { AnalysisScreen } from './analysis-screen';
import { gamePanel, piecesOf, sceneOf } from './panel';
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
  const [overlay, setOverlay] = useState<'#' | '@' | null>(null);

  useControls({
    press(key) {
      if (asMenuKey(key) === 'escape') onLeave();
      else if (key === '=') session.setAnalysis(!state.analysis);
      else if (key === '#' || key === '@') {
        playhead.pause();
        setOverlay(key);
      } else playhead.press(key);
      rerender();
    },
    help: () => ({
      keys: {
        ...PLAYHEAD_KEYS,
        '=': 'Analysis on or off',
        '#': 'Review the game',
        '@': 'Put it on an analysis board',
      },
    }),
    suspend: () => playhead.pause(),
    resume: rerender,
  });

  const footer = [
    '',
    `Move ${history.index} of ${history.moves.length}. ${playhead.status}.`,
    history.canRedo ? '' : paint.bold(recordedResultText(recording)),
    playhead.keys({ '#': 'review' }),
  ];
  const board = useBoard(
    { ...sceneOf(state), pieces: piecesOf(seats) },
    footer.length,
    state.failures.map(failureLine).at(-1),
  );
  const close = () => setOverlay(null);
  if (overlay === '#')
    return <ReviewScreen session={session} seats={seats} ending={recording.ending} onLeave={close} />;
  if (overlay === '@') return <AnalysisScreen start={analysisOf(recording, history.index)} onLeave={close} />;
  const rows = ([1, 2] as const).map((player) => ({ ...seats[player], player }));
  const opening = game.openingName?.(state.position);
  return (
    <Table
      title={`${game.title}: replay${opening ? `. ${opening}.` : ''}`}
      board={board}
      panel={gamePanel(state, rows, board.panel)}
      footer={footer}
    />
  );
}
