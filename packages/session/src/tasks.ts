// The work that a state calls for. The session starts a task when its key appears, and aborts it when its key goes or changes,
// so no command has to remember to wake the computer, and no answer can arrive for a position that has been left.
import { type AnyPosition, createRandom, type GameDefinition } from '@gridgames/core';
import { type Engine, type ReviewedMove, reviewGame } from '@gridgames/core/bots';
import { loadBot } from './bots';
import { timeLeft } from './clock';
import { giveAnalysis, giveHint, move, setBotSearching } from './commands';
import { type Failure, hasFailed, type SessionState } from './state';

export interface TaskContext {
  readonly signal: AbortSignal;
  /** Applies a command, unless the task has been aborted. */
  dispatch(command: (state: SessionState) => SessionState): void;
  /** Settles after this long, or once the pause is skipped. */
  pause(ms: number): Promise<void>;
  /** The session's own engine, so that the computer's moves never wait behind analysis. */
  engine(): Promise<Engine<AnyPosition>>;
}

export interface Task {
  readonly name: Failure['task'];
  /** What the work is about; null when none is wanted. */
  key(state: SessionState): object | null;
  run(state: SessionState, context: TaskContext): Promise<void>;
}

const HINT_MS = 1000;
/** So that a board left open does not keep a core busy for ever. */
const MAX_ANALYSIS_MS = 30_000;

/** Told apart from a search that fails, since the cure is different. */
export class LoadError extends Error {}

export function loading<T>(promise: Promise<T>): Promise<T> {
  return promise.catch((cause) =>
    Promise.reject(new LoadError('The engine could not be loaded.', { cause })),
  );
}

export async function loadEngine(game: GameDefinition): Promise<Engine<AnyPosition>> {
  return (await game.loadEngine!()).createEngine();
}

/** Numbers of its own for each move, so that hints, undo and reloading do not change a seeded game. */
function randomFor({ seed, history }: SessionState, purpose: string) {
  return createRandom(`${seed}/${purpose}/${history.index}`);
}

const bot: Task = {
  name: 'bot',
  key: ({ status, position }) => (status === 'thinking' ? position : null),
  async run(state, { signal, dispatch, pause }) {
    const { game, position, clock, outcome, customBots } = state;
    const seat = state.seats[position.turn];
    const paused = pause(state.botDelayMs);
    const choose = await (seat.bot === 'custom' ? customBots[seat.side]! : loading(loadBot(game, seat.bot!)));
    signal.throwIfAborted();
    const time = clock && !outcome ? { timeLeftMs: timeLeft(clock, position.turn, clock.since) } : {};
    dispatch((now) => setBotSearching(now, true));
    const chosen = await choose(position, { random: randomFor(state, 'move'), signal, ...time });
    dispatch((now) => setBotSearching(now, false));
    await paused;
    dispatch((now) => move(now, chosen));
  },
};

const hint: Task = {
  name: 'hint',
  key: ({ isHintPending, position }) => (isHintPending ? position : null),
  async run(state, { signal, dispatch }) {
    const choose = await loading(loadBot(state.game, 'master', { maxTimeMs: HINT_MS }));
    const suggested = await choose(state.position, { random: randomFor(state, 'hint'), signal });
    dispatch((now) => giveHint(now, suggested));
  },
};

const analysis: Task = {
  name: 'analysis',
  key(state) {
    const { analysis, review, status, position } = state;
    // They share an engine, and with one worker a review would wait for the whole analysis.
    const isReviewing = review && review.moves.length < review.total && !hasFailed(state, 'review');
    return analysis && status !== 'thinking' && !position.outcome && !isReviewing ? position : null;
  },
  async run({ position }, { signal, dispatch, engine }) {
    const onProgress = (moves: SessionState['analysis']) => dispatch((now) => giveAnalysis(now, moves));
    onProgress(await (await engine()).analyze(position, { timeMs: MAX_ANALYSIS_MS, signal, onProgress }));
  },
};

const review: Task = {
  name: 'review',
  key: ({ review, final }) => (review ? final : null),
  async run({ live }, { signal, dispatch, engine }) {
    const line = live.mainLine();
    const moves: ReviewedMove<unknown>[] = [];
    for await (const reviewed of reviewGame(await engine(), line, { signal })) {
      moves.push(reviewed);
      dispatch((now) => ({ ...now, review: { moves: [...moves], total: line.index } }));
    }
  },
};

export const TASKS: readonly Task[] = [bot, hint, analysis, review];
