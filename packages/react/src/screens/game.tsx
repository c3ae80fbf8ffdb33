import type { Swap2Choice } from '@gridgames/core';
import {
  matchResultText,
  resultText,
  type Session,
  type SessionState,
  statusText,
  variationResultText,
} from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { Board } from '../board/board';
import { Button } from '../parts/button';
import { Failures, Layout, useRefusal } from '../parts/layout';
import { MoveList } from '../parts/move-list';
import { Players, piecesOf } from '../parts/players';
import { Stepper } from '../parts/stepper';
import { useSession } from '../use-session';

/** The props of {@link Game}. */
export interface GameProps {
  readonly session: Session;
  /** Goes in the panel, above the moves. */
  readonly children?: ReactNode;
}

const CHOICES: Readonly<Record<Swap2Choice, string>> = {
  black: 'Take black',
  white: 'Take white',
  'two-more': 'Place two more',
};

/** All that has happened since a person last acted, so a forced pass stays until their next move. */
function newsOf(state: SessionState): string {
  if (state.isHintPending) return 'Looking for a hint…';
  if (state.status !== 'over') return state.events.map(({ text }) => text).join(' ');
  const lastMove = state.events.findLast(({ kind }) => kind === 'move')?.text;
  const variation = variationResultText(state);
  const results = variation ? [variation] : [resultText(state), matchResultText(state)];
  return [lastMove, ...results].filter(Boolean).join(' ');
}

function Actions({ session, state }: { session: Session; state: SessionState }) {
  const { id, status, outcome, opening, isLive, isPaused, clock, position, final } = state;
  const [resigning, setResigning] = useState<string | null>(null);
  const moment = `${id} ${position.key()}`;
  const isAway = outcome ? position !== final : !isLive;

  const isAsking = resigning === moment && !outcome && isLive;
  return (
    <>
      {isAway && <Button onClick={session.returnToGame}>Back to game</Button>}
      {!isLive && status === 'waiting' && <Button onClick={session.playOn}>Play on</Button>}
      {isLive && !outcome && !isAsking && (clock || (isPaused && status === 'waiting')) && (
        <Button onClick={isPaused ? session.resume : session.pause} isPrimary={isPaused}>
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
      )}
      {outcome && !isAway && (
        <Button onClick={session.nextGame} isPrimary={state.matchGoesOn}>
          {state.matchGoesOn ? 'Next round' : 'Rematch'}
        </Button>
      )}
      {(!outcome || isAway) && !isAsking && (
        <Button onClick={session.hint} isEnabled={status === 'to-move' && !opening}>
          Hint
        </Button>
      )}
      {!isAsking && (
        <Button onClick={session.undo} isEnabled={state.canUndo}>
          Undo
        </Button>
      )}
      {isAsking && (
        <Button onClick={session.resign} isPrimary>
          Yes, resign
        </Button>
      )}
      {/* It stays in its place, so that a double tap resigns nothing. */}
      {!outcome && isLive && (
        <Button onClick={() => setResigning(isAsking ? null : moment)} isEnabled={state.history.canUndo}>
          {isAsking ? 'Keep playing' : 'Resign'}
        </Button>
      )}
    </>
  );
}

/** A whole game: the players and their clocks, the board, what to do next, and the moves. */
export function Game({ session, children }: GameProps): ReactNode {
  const state = useSession(session);
  const { game, position, history, live, status, opening, hint, outcome } = state;
  const { refusal, refuse, attempt } = useRefusal(state);
  const choices = status === 'to-move' ? (opening?.choices ?? []) : [];
  const { length } = history.moves;
  const openingName = game.openingName?.(position);
  const board = (
    <Board
      game={game}
      position={position}
      pieces={piecesOf(state)}
      onMove={(move) => attempt(() => session.play(move))}
      onIllegalMove={refuse}
      disabled={status !== 'to-move' || choices.length > 0}
      marks={hint ? [hint.move] : []}
      announce={false}
    />
  );
  return (
    <Layout heading={<Players session={session} />} board={board}>
      <div role="status" className="gridgames-status">
        <h2>{statusText(state)}</h2>
        <p className={refusal && 'gridgames-error'}>{refusal ?? newsOf(state)}</p>
        {openingName && <p>Opening: {openingName}</p>}
      </div>
      <Failures session={session} state={state} />
      <div className="gridgames-row">
        {choices.map((choice) => (
          <Button key={choice} onClick={() => attempt(() => session.choose(choice))} isPrimary>
            {CHOICES[choice]}
          </Button>
        ))}
      </div>
      <div className="gridgames-row">
        <Actions session={session} state={state} />
      </div>
      {children}
      <Stepper
        index={history.index}
        length={length}
        // Moves that were taken back are still in the tree, but are no part of a game that goes on.
        replayEnd={outcome ? length : Math.min(live.index, length)}
        onGoTo={session.goTo}
      />
      <MoveList history={history} onSelect={session.goTo} />
    </Layout>
  );
}
