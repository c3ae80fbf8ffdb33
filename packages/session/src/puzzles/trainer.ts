// "Find the move": one store for puzzles, and for trying a review's mistake again.
import {
  type AnyPosition,
  type GameDefinition,
  GameError,
  GameHistory,
  Listeners,
  type Piece,
  type Player,
} from '@gridgames/core';
import { type Engine, reviewGame } from '@gridgames/core/bots';
import { reasonOf } from '../messages';
import { lineText, moveName } from '../move-list';
import { type ExplainedMove, explainMove, sideNames } from '../review/explain-move';
import type { ReviewedGame } from '../review/explain-review';
import type { History } from '../state';
import { loadEngine } from '../tasks';
import type { Finder } from './proof';

/** What a {@link Trainer} shows. */
export interface TrainerState {
  readonly game: GameDefinition;
  /**
   * A position is `'loading'`, there is none (`'empty'`), or it has `'failed'` to come. A person is `'trying'`, their move is
   * being checked (`'checking'`), and is `'right'` or `'wrong'`; or the answer has been `'shown'`.
   */
  readonly status: 'loading' | 'empty' | 'failed' | 'trying' | 'checking' | 'right' | 'wrong' | 'shown';
  /** The position on show; null until there is one. */
  readonly position: AnyPosition | null;
  /** The moves to it; and after an answer, the line that follows, which `step` goes along. */
  readonly history: History | null;
  readonly pieces: Readonly<Record<Player, Piece>>;
  readonly title: string;
  /** Sentences: the task, or the verdict and its reasons. */
  readonly messages: readonly string[];
  /** Moves of the position on show, to point out: one that was wrong, and the answer. */
  readonly marks: readonly { readonly move: unknown; readonly kind: 'played' | 'better' }[];
  /** Whether `next` has anything to do. */
  readonly hasNext: boolean;
}

/** Asks a person for one move, and judges it. Its methods are bound. A boolean says whether there was anything to do. */
export interface Trainer {
  /** Immutable, and the same object until something changes. */
  readonly state: TrainerState;
  /** Calls the listener after every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  /**
   * Answers with this move.
   * @throws GameError 'not-your-turn' unless the status is 'trying', or whatever the rules refuse.
   */
  play(move: unknown): void;
  /** Sets the position up again; or after a failure, tries again to find one. */
  retry(): boolean;
  /** Gives up, and shows the answer. */
  reveal(): boolean;
  /** After an answer, one move along its line, or one back. */
  step(by: 1 | -1): boolean;
  /** Goes on to another position. */
  next(): boolean;
  /** Settles once the engine has nothing left to do. It never rejects. */
  idle(): Promise<void>;
  /** Stops the engine for good. */
  dispose(): void;
}

export interface Exercise {
  readonly position: AnyPosition;
  /** The answer, and the play that follows. */
  readonly line: readonly unknown[];
  readonly title: string;
  readonly task: readonly string[];
  /** The move that was played in a game. With one, any move that the engine finds good is right too. */
  readonly played?: unknown;
  /** Hears of the first answer. */
  onAnswer?(isRight: boolean): void;
}

export interface Course {
  readonly game: GameDefinition;
  readonly pieces: TrainerState['pieces'];
  readonly title: string;
  readonly hasNext: boolean;
  /** An exercise, or a sentence on why there is none. */
  find(finder: () => Promise<Finder>): Promise<Exercise | string>;
}

const CHECK_MS = 400;

export function runTrainer(course: Course): Trainer {
  const { game, pieces, hasNext } = course;
  const blank = { game, pieces, hasNext, title: course.title, position: null, history: null, marks: [] };
  let state: TrainerState = { ...blank, status: 'loading', messages: [] };
  let exercise: Exercise | null = null;
  let isAnswered = false;
  let engine: Engine<AnyPosition> | undefined;
  let controller = new AbortController();
  let work: Promise<void> = Promise.resolve();
  let isDisposed = false;
  const listeners = new Listeners();

  function publish(changes: Partial<TrainerState>): true {
    const history = changes.history === undefined ? state.history : changes.history;
    state = { ...state, ...changes, position: history?.current ?? null };
    listeners.notify();
    return true;
  }

  /** Runs this in place of whatever is running. It gives the way to publish its result, which a stale one never uses. */
  function run(
    job: (finder: () => Promise<Finder>) => Promise<() => void>,
    onError: (reason: string) => void,
  ): void {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    const finder = async () => {
      const loaded = await loadEngine(game);
      engine ??= loaded;
      signal.throwIfAborted();
      return { game, engine, signal };
    };
    work = job(finder)
      .catch((error) => () => onError(`${reasonOf(error)}.`))
      .then((finish) => void (signal.aborted || finish()));
  }

  /** A move's name at the start of a sentence. A square's stays in lower case. */
  const subject = (position: AnyPosition, move: unknown) =>
    moveName(game, position, move).replace('column', 'Column');

  function along(moves: readonly unknown[], shown: number): History {
    const { position } = exercise!;
    const before = position.moves();
    return GameHistory.from(position.start, [...before, ...moves]).goTo(before.length + shown);
  }

  function ask(): true {
    controller.abort();
    const { title, task, played } = exercise!;
    const marks = played === undefined ? [] : [{ move: played, kind: 'played' } as const];
    return publish({ status: 'trying', title, messages: task, history: along([], 0), marks });
  }

  function load(): true {
    exercise = null;
    isAnswered = false;
    run(
      async (finder) => {
        const found = await course.find(finder);
        return () => {
          if (typeof found === 'string') return publish({ status: 'empty', messages: [found] });
          exercise = found;
          return ask();
        };
      },
      (reason) => publish({ status: 'failed', messages: [`No puzzle could be set up: ${reason}`] }),
    );
    return publish({ ...blank, status: 'loading', messages: ['Looking for a position...'] });
  }

  /** Tells the exercise of the first answer. Gives a sentence if that could not be stored. */
  function record(isRight: boolean): string[] {
    try {
      if (!isAnswered) exercise!.onAnswer?.(isRight);
      return [];
    } catch (error) {
      return [`Cannot save your progress: ${reasonOf(error)}.`];
    } finally {
      isAnswered = true;
    }
  }

  function showAnswer(status: 'right' | 'shown'): true {
    controller.abort();
    const { position, line, played } = exercise!;
    const answer = `${subject(position, line[0])} is the ${played === undefined ? 'only move that wins' : 'best move'}.`;
    const messages = [
      status === 'right' ? `Right! ${answer}` : answer,
      ...lineMessage(position, line),
      ...record(status === 'right'),
    ];
    if (status === 'right') return publish({ status, messages, history: along(line, 1), marks: [] });
    return publish({ status, messages, history: along(line, 0), marks: [{ move: line[0], kind: 'better' }] });
  }

  function showVerdict(tried: ExplainedMove, reasons: readonly string[], unsaved: readonly string[]): void {
    const { position, played } = exercise!;
    const { move, mark, punishment } = tried;
    const name = subject(position, move);
    if (played !== undefined && !mark && move !== played) {
      publish({ status: 'right', messages: [`Right! ${name} is good too.`, ...tried.reasons] });
      return;
    }
    const messages = [
      `${name} ${played === undefined ? 'does not win' : 'is a mistake'}.`,
      ...reasons,
      ...lineMessage(position.play(move), punishment),
      ...unsaved,
    ];
    publish({ status: 'wrong', messages, history: along([move, ...punishment], 1) });
  }

  function check(move: unknown): void {
    const { position } = exercise!;
    const history = along([move], 1);
    const unsaved = record(false);
    run(
      async (finder) => {
        const { engine, signal } = await finder();
        const reviews = reviewGame(engine, GameHistory.from(position, [move]), { timeMs: CHECK_MS, signal });
        for await (const reviewed of reviews) {
          const tried = explainMove({ game, pieces, clearLead: engine.clearLead }, position, reviewed);
          // A reason must not give the answer away, unless the opponent's reply shows that cell anyway.
          const secrets = [exercise!.line[0], reviewed.best.move].filter(
            (answer) => answer !== tried.punishment[0],
          );
          const names = secrets.map((answer) => new RegExp(`\\b${moveName(game, position, answer)}\\b`));
          const reasons = tried.reasons
            .map((reason) => reason.replace(/, where .*/, '.'))
            .filter((reason) => !names.some((name) => name.test(reason)));
          return () => showVerdict(tried, reasons, unsaved);
        }
        return () => {};
      },
      (reason) =>
        publish({
          status: 'wrong',
          messages: ['That is not the best move.', `The engine could not say why: ${reason}`],
        }),
    );
    publish({ status: 'checking', messages: ['Checking...'], history, marks: [] });
  }

  load();

  return {
    get state() {
      return state;
    },
    subscribe: listeners.subscribe,
    play(move) {
      if (isDisposed || state.status !== 'trying')
        throw new GameError('not-your-turn', 'There is no move to find just now.');
      if (move === exercise!.line[0]) showAnswer('right');
      else check(move);
    },
    retry() {
      if (isDisposed) return false;
      return exercise ? state.status !== 'trying' && ask() : state.status === 'failed' && load();
    },
    reveal: () => !isDisposed && exercise !== null && state.status !== 'shown' && showAnswer('shown'),
    step(by) {
      const { history, status } = state;
      if (!history || status === 'trying' || status === 'checking') return false;
      const next = by > 0 ? history.redo() : history.undo();
      return (
        next !== history &&
        next.index >= exercise!.position.moves().length &&
        publish({ history: next, marks: [] })
      );
    },
    next() {
      if (isDisposed || !hasNext || state.status === 'loading') return false;
      // One that is skipped goes to the back, as one that is failed does.
      if (exercise) record(false);
      return load();
    },
    idle: () => work,
    dispose() {
      isDisposed = true;
      listeners.clear();
      controller.abort();
      engine?.dispose();
    },
  };
}

function lineMessage(position: AnyPosition, line: readonly unknown[]): string[] {
  return line.length > 0 ? [`The line: ${lineText(position, line)}`] : [];
}

/** Sets up the position before one of a review's mistakes. Any move that the engine finds good is right. */
export function tryAgain(
  { game, seats }: Pick<ReviewedGame, 'game' | 'seats'>,
  { position, move, betterLine, number }: ExplainedMove,
): Trainer {
  if (betterLine.length === 0) throw new GameError('invalid-options', 'No move was better than this one.');
  const pieces = { 1: seats[1].piece, 2: seats[2].piece };
  const title = `Move ${number} again`;
  const task = [
    `${sideNames(pieces)[position.turn]} played ${moveName(game, position, move)}. Find a better move.`,
  ];
  const exercise = { position, line: betterLine, title, task, played: move };
  return runTrainer({ game, pieces, title, hasNext: false, find: async () => exercise });
}
