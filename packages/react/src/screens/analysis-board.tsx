import type { Mark } from '@gridgames/core';
import {
  lineText,
  MARKS,
  type Session,
  type SessionState,
  scoreText,
  shortScore,
  statusText,
  verdictText,
} from '@gridgames/session';
import { type ReactNode, useId } from 'react';
import { Board } from '../board/board';
import { Button } from '../parts/button';
import { Failures, Layout, useRefusal } from '../parts/layout';
import { MoveList } from '../parts/move-list';
import { Players, piecesOf } from '../parts/players';
import { Stepper } from '../parts/stepper';
import { useSession } from '../use-session';

/** The props of {@link AnalysisBoard}. */
export interface AnalysisBoardProps {
  /** From `createAnalysisBoard`. */
  readonly session: Session;
  /** Goes at the end of the panel. */
  readonly children?: ReactNode;
}

/** A board with more moves than this has scores only on its best few, or they would hide the position. */
const MAX_LABELS = 20;
const BEST_FEW = 5;
const LINES = 3;
const LINE_PLIES = 8;

function labelsOf({ game, analysis }: SessionState) {
  const labelled = analysis?.slice(0, analysis.length > MAX_LABELS ? BEST_FEW : undefined) ?? [];
  return labelled.map((evaluation) => [evaluation.move, shortScore(game, evaluation, 4)] as const);
}

function EngineLines({ state: { game, position, analysis, status } }: { state: SessionState }) {
  if (!analysis) return null;
  return (
    <ol className="gridgames-lines" aria-label="The engine's best lines">
      {analysis.length === 0 && status !== 'over' && <li>Thinking…</li>}
      {analysis.slice(0, LINES).map((evaluation) => (
        <li key={position.formatMove(evaluation.move)}>
          <b>{evaluation.result ? verdictText(game, evaluation) : scoreText(evaluation)}</b>{' '}
          {lineText(position, evaluation.line.slice(0, LINE_PLIES))}
        </li>
      ))}
    </ol>
  );
}

function Notes({ session, state: { history } }: { session: Session; state: SessionState }) {
  const id = useId();
  return (
    <div className="gridgames-notes">
      <div className="gridgames-field">
        <label htmlFor={`${id}-comment`}>Comment</label>
        <textarea
          id={`${id}-comment`}
          rows={2}
          value={history.comment}
          onChange={(event) => session.annotate({ comment: event.target.value })}
        />
      </div>
      <div className="gridgames-field">
        <label htmlFor={`${id}-mark`}>Mark</label>
        <select
          id={`${id}-mark`}
          disabled={!history.canUndo}
          value={history.mark ?? ''}
          onChange={(event) => session.annotate({ mark: (event.target.value as Mark) || null })}
        >
          <option value="">None</option>
          {MARKS.map(({ value, label }) => (
            <option key={value} value={value}>
              {value} {label}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** A board on which to try moves for both sides, with the engine's scores, variations and comments. */
export function AnalysisBoard({ session, children }: AnalysisBoardProps): ReactNode {
  const state = useSession(session);
  const { game, position, history, status, analysis } = state;
  const { refusal, refuse, attempt } = useRefusal(position);
  const turn = state.seats[position.turn].piece.name;
  const openingName = game.openingName?.(position);
  const board = (
    <Board
      game={game}
      position={position}
      pieces={piecesOf(state)}
      onMove={(move) => attempt(() => session.play(move))}
      onIllegalMove={refuse}
      disabled={status === 'over'}
      marks={analysis?.slice(0, 1).map(({ move }) => move)}
      labels={labelsOf(state)}
      announce={false}
    />
  );
  return (
    <Layout heading={<Players session={session} />} board={board}>
      <Stepper index={history.index} length={history.moves.length} onGoTo={session.goTo} />
      <div role="status">
        <h2>
          {status === 'over' ? statusText(state) : `${turn.charAt(0).toUpperCase()}${turn.slice(1)} to move`}
        </h2>
        <p className={refusal && 'gridgames-error'}>
          {refusal ?? (openingName && `Opening: ${openingName}`)}
        </p>
      </div>
      <Failures session={session} state={state} />
      <EngineLines state={state} />
      <MoveList history={history} onSelect={session.goTo} />
      <div className="gridgames-row">
        {game.loadEngine && (
          <Button onClick={() => session.setAnalysis(!analysis)} isPressed={analysis !== null}>
            Engine
          </Button>
        )}
        <Button onClick={session.promote} isEnabled={!history.isMainLine}>
          Make main line
        </Button>
        <Button onClick={session.deleteMove} isEnabled={history.canUndo}>
          Delete move
        </Button>
      </div>
      <Notes session={session} state={state} />
      {children}
    </Layout>
  );
}
