import type { Trainer } from '@gridgames/session';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { Board } from '../board/board';
import { Button } from '../parts/button';
import { Layout, useRefusal } from '../parts/layout';
import { LessonLegend, lessonMarks } from '../parts/lesson-marks';
import { Stepper } from '../parts/stepper';

/** The props of {@link Puzzle}. */
export interface PuzzleProps {
  /** From `startPuzzles` or `tryAgain`. It stays yours to dispose of. */
  readonly trainer: Trainer;
  /** Goes above the board. */
  readonly heading?: ReactNode;
  /** More buttons, for when the answer is known. */
  readonly whenSolved?: ReactNode;
  /** Goes at the end of the panel. */
  readonly children?: ReactNode;
}

const VERDICTS: Readonly<Record<string, string>> = { right: 'best', wrong: 'blunder' };

/** A position in which to find the move: the task, the answer to each try, and the solution. */
export function Puzzle({ trainer, heading, whenSolved, children }: PuzzleProps): ReactNode {
  const read = () => trainer.state;
  const state = useSyncExternalStore(trainer.subscribe, read, read);
  const { game, status, title, messages, marks, history, hasNext } = state;
  const { refusal, refuse, attempt } = useRefusal(state);
  const position = state.position ?? game.rules.create(game.presets);
  const isSolved = status === 'right' || status === 'shown';
  // The moves that led to the puzzle are not for stepping through.
  const [movesBefore, setMovesBefore] = useState(0);
  if (status === 'trying' && history!.index !== movesBefore) setMovesBefore(history!.index);
  const board = (
    <Board
      game={game}
      position={position}
      pieces={[state.pieces[1], state.pieces[2]]}
      onMove={(move) => attempt(() => trainer.play(move))}
      onIllegalMove={refuse}
      disabled={status !== 'trying'}
      announce={false}
      style={state.position ? undefined : { opacity: 0.4 }}
      {...lessonMarks(game, marks)}
    />
  );
  return (
    <Layout heading={heading} board={board}>
      <div role="status" className="gridgames-status">
        <h2 data-verdict={VERDICTS[status]}>{title}</h2>
        <p className={refusal || status === 'failed' ? 'gridgames-error' : undefined}>
          {refusal ?? messages.join(' ')}
        </p>
        <LessonLegend position={position} marks={marks} />
      </div>
      <div className="gridgames-row">
        {(status === 'wrong' || status === 'failed') && (
          <Button onClick={trainer.retry} isPrimary>
            Try again
          </Button>
        )}
        {state.position && !isSolved && <Button onClick={trainer.reveal}>Show the answer</Button>}
        {hasNext && state.position && (
          <Button onClick={trainer.next} isPrimary={isSolved}>
            {isSolved ? 'Next puzzle' : 'Skip'}
          </Button>
        )}
        {isSolved && whenSolved}
      </div>
      {history && (isSolved || status === 'wrong') && (
        <Stepper
          index={history.index - movesBefore}
          length={history.moves.length - movesBefore}
          onGoTo={(index) => {
            const steps = movesBefore + index - history.index;
            for (let left = Math.abs(steps); left > 0; left--) trainer.step(steps < 0 ? -1 : 1);
          }}
        />
      )}
      {children}
    </Layout>
  );
}
