import { type AnyPosition, GameHistory } from '@gridgames/core';
import {
  type ExplainedMove,
  explainReview,
  lineText,
  type Session,
  type Trainer,
  tryAgain,
} from '@gridgames/session';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Board } from '../board/board';
import { Button } from '../parts/button';
import { ChancesGraph } from '../parts/chances-graph';
import { Failures, Layout } from '../parts/layout';
import { LessonLegend, type LessonMark, lessonMarks } from '../parts/lesson-marks';
import { MoveList } from '../parts/move-list';
import { piecesOf } from '../parts/players';
import { Stepper } from '../parts/stepper';
import { useSession } from '../use-session';
import { Puzzle } from './puzzle';

/** The props of {@link Review}. */
export interface ReviewProps {
  /** Its game must have an engine. Its main line is reviewed; until that has ended, a review counts as analysis in the game's record. */
  readonly session: Session;
  /** Goes in the panel, above the moves. */
  readonly children?: ReactNode;
}

type History = GameHistory<AnyPosition>;

/** Moves of the engine's that are on the board in place of the game's. */
interface ShownLine {
  readonly title: string;
  readonly history: History;
}

function markedLine(final: AnyPosition, explained: readonly ExplainedMove[]): History {
  const next = (history: History, move: unknown, index: number) =>
    history.play(move).withMark(explained[index]?.mark ?? null);
  return final.moves().reduce(next, GameHistory.from(final.start));
}

function marksOf(move: ExplainedMove | undefined): LessonMark[] {
  if (!move?.mark || move.better === null) return [];
  return [
    { move: move.move, kind: 'played' },
    { move: move.better, kind: 'better' },
  ];
}

function linesOf({ position, move, punishment, betterLine }: ExplainedMove): ShownLine[] {
  const line = (title: string, from: AnyPosition, moves: readonly unknown[]) =>
    moves.length > 0 ? [{ title, history: GameHistory.from(from, moves).goTo(1) }] : [];
  return [
    ...line('Punishment', position.play(move), punishment),
    ...line('Better line', position, betterLine),
  ];
}

/**
 * A screen that explains a game's mistakes. It opens on the decisive mistake, with the played and the better move on the board, says why,
 * shows the punishment and lets the player try again.
 */
export function Review({ session, children }: ReviewProps): ReactNode {
  const state = useSession(session);
  const { game, final, review: found } = state;
  const [chosen, setChosen] = useState<number | null>(null);
  const [line, setLine] = useState<ShownLine | null>(null);
  const [trainer, setTrainer] = useState<Trainer | null>(null);
  useEffect(() => {
    if (!found) session.review();
  }, [session, found]);
  useEffect(() => () => trainer?.dispose(), [trainer]);

  const review = useMemo(() => explainReview(state), [state]);
  const mainLine = useMemo(() => markedLine(final, review.moves), [final, review]);
  const opening = review.isComplete ? review.decisive?.number : undefined;
  const history = mainLine.goTo(Math.min(chosen ?? opening ?? mainLine.index, mainLine.index));
  const move = review.moves[history.index - 1];
  const mistakes = review.moves.filter(({ mark }) => mark);
  const nextMistake = mistakes.find(({ number }) => number > history.index) ?? mistakes[0];
  const marks = line ? [] : marksOf(move);
  // A mistake is shown before it is made, where the better move could still be played.
  const position = line?.history.current ?? (marks.length > 0 ? move!.position : history.current);
  const pieces = piecesOf(state);
  const graph = (
    <ChancesGraph
      chances={review.chances}
      length={mainLine.index}
      pieces={pieces}
      mistakes={mistakes}
      index={history.index}
      onSelect={select}
    />
  );

  function select(number: number): void {
    setChosen(number);
    setLine(null);
    setTrainer(null);
  }

  if (trainer) {
    return (
      <Puzzle trainer={trainer} heading={graph}>
        <Button onClick={() => setTrainer(null)}>Back to review</Button>
      </Puzzle>
    );
  }
  const board = (
    <Board game={game} position={position} pieces={pieces} announce={false} {...lessonMarks(game, marks)} />
  );
  return (
    <Layout heading={graph} board={board}>
      <Stepper
        index={(line?.history ?? history).index}
        length={(line?.history ?? history).moves.length}
        onGoTo={(index) => (line ? setLine({ ...line, history: line.history.goTo(index) }) : select(index))}
      />
      <div role="status" className="gridgames-status">
        {!review.isComplete && chosen === null ? (
          <h2>Reviewing the game…</h2>
        ) : (
          <h2 data-verdict={move?.verdict}>{move?.title ?? `Move ${history.index} of ${mainLine.index}`}</h2>
        )}
        {line ? (
          <p>
            {line.title}: {lineText(line.history.goTo(0).current, line.history.moves)}
          </p>
        ) : (
          <p>{move?.reasons.join(' ')}</p>
        )}
        <LessonLegend position={position} marks={marks} />
      </div>
      <Failures session={session} state={state} />
      <div className="gridgames-row">
        {move?.mark && (
          <>
            <Button
              onClick={() => {
                select(move.number);
                setTrainer(tryAgain(state, move));
              }}
              isPrimary
            >
              Try again
            </Button>
            {linesOf(move).map((each) => (
              <Button
                key={each.title}
                onClick={() => setLine(each.title === line?.title ? null : each)}
                isPressed={each.title === line?.title}
              >
                {each.title}
              </Button>
            ))}
          </>
        )}
      </div>
      <div className="gridgames-summary">
        {review.isComplete ? (
          <p>{review.summary.join('\n')}</p>
        ) : (
          <progress aria-label="Moves reviewed" max={mainLine.index} value={review.moves.length} />
        )}
        {nextMistake && nextMistake !== move && (
          <Button onClick={() => select(nextMistake.number)}>Next mistake</Button>
        )}
      </div>
      {children}
      <MoveList history={history} onSelect={(path) => select(path.length)} />
    </Layout>
  );
}
