// The work that a state calls for. The session starts a task when its key appears, and aborts it when its key goes or changes,
// so no command has to remember to wake the computer, and no answer can arrive for a position that has been left.
import { type AnyPosition, createRandom, type GameDefinition } from '@gridgames/core';
import {
  type BotContext,
  type Engine,
  evenOpening,
  type ReviewedMove,
  reviewGame,
  swap2Turn,
} from '@gridgames/core/bots';
import { loadBot } from './bots';
import { timeLeft } from './clock';
import {
  type Command,
  giveAnalysis,
  giveHint,
  move,
  playEvenOpening,
  setBotSearching,
  takeOpeningTurn,
} from './commands/all';
import { awaitsOpening, type Failure, hasFailed, type SessionState } from './state';
import { openingAt } from './swap2';

export interface TaskContext {
  readonly signal: AbortSignal;
  /** Applies a command, unless the task has been aborted. */
  dispatch(command: Command): void;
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

const OPENING_NODES = 200_000;
/** Keeps an opening to a few hundredths of the clock. */
const OPENING_NODES_PER_MS_LEFT = 5;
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

/** Decides the computer's turn, and gives the command that makes it. */
type Decider = (context: BotContext) => Promise<Command>;

async function loadMover({ game, position, seats, actor, customBots }: SessionState): Promise<Decider> {
  const { bot, side } = seats[actor];
  const choose = bot === 'custom' ? customBots[side]! : await loading(loadBot(game, bot!));
  return async (context) => {
    const chosen = await choose(position, context);
    return (now) => move(now, chosen);
  };
}

/** Every bot leaves a Swap2 opening to the engine, since a bot knows only how to win with the side to move. */
async function loadOpener({ game, position, swap2 }: SessionState): Promise<Decider> {
  const { createEngine } = await loading(game.loadEngine!());
  return async ({ random, signal, timeLeftMs = Infinity }) => {
    const engine = createEngine();
    const nodes = Math.min(OPENING_NODES, timeLeftMs * OPENING_NODES_PER_MS_LEFT);
    const turn = swap2Turn(engine, openingAt(swap2!, position)!, { random, signal, nodes });
    const after = await turn.finally(() => engine.dispose());
    return (now) => takeOpeningTurn(now, after);
  };
}

async function loadEvenOpener({ game, position }: SessionState): Promise<Decider> {
  const { createEngine } = await loading(game.loadEngine!());
  return async ({ random, signal }) => {
    const engine = createEngine();
    const after = await evenOpening(engine, position, { random, signal }).finally(() => engine.dispose());
    return (now) => playEvenOpening(now, after.moves());
  };
}

function loadDecider(state: SessionState): Promise<Decider> {
  if (awaitsOpening(state)) return loadEvenOpener(state);
  return state.opening ? loadOpener(state) : loadMover(state);
}

const bot: Task = {
  name: 'bot',
  key({ status, position, opening, swap2 }) {
    if (status !== 'thinking') return null;
    // A choice of colour and the move after it are two turns in one position.
    return opening?.stonesToPlace === 0 ? swap2 : position;
  },
  async run(state, { signal, dispatch, pause }) {
    const { clock, outcome, actor } = state;
    const paused = pause(state.botDelayMs);
    const decide = await loadDecider(state);
    signal.throwIfAborted();
    const time = clock && !outcome ? { timeLeftMs: timeLeft(clock, actor, clock.since) } : {};
    dispatch((now) => setBotSearching(now, true));
    const command = await decide({ random: randomFor(state, 'move'), signal, ...time });
    dispatch((now) => setBotSearching(now, false));
    await paused;
    dispatch(command);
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
    const judge = await engine();
    for await (const reviewed of reviewGame(judge, line, { signal })) {
      moves.push(reviewed);
      dispatch((now) => ({
        ...now,
        review: { moves: [...moves], total: line.index, clearLead: judge.clearLead },
      }));
    }
  },
};

export const TASKS: readonly Task[] = [bot, hint, analysis, review];
