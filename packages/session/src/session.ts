import {
  type AnyPosition,
  checkChoice,
  checkOptions,
  describeValue,
  type GameDefinition,
  GameError,
  type GridPosition,
  Listeners,
} from '@gridgames/core';
import type { Bot } from '@gridgames/core/bots';
import { DEFAULT_BOT, loadBot } from './bots';
import { timeLeft } from './clock';
import type { Command } from './commands/all';
import * as commands from './commands/all';
import { failureText } from './messages';
import { type CustomBot, SIDES } from './players';
import { readSession, type SavedSession, toRecord } from './record';
import type { Session } from './session-type';
import {
  asAnalysisBoard,
  changedSetup,
  firstGame,
  type GameSetup,
  type Identity,
  MAX_TIMER_MS,
  nextGame,
  SETUP_NAMES,
} from './setup';
import { type SessionState, update } from './state';
import { type GameStore, SaveQueue } from './store';
import { TaskRunner } from './task-runner';
import { loading } from './tasks';

/** Options of {@link createSession}. */
export interface SessionOptions<P extends GridPosition<P> = AnyPosition> extends GameSetup<P> {
  /** Is handed each game whenever it changes, from its first move on. */
  store?: GameStore;
}

/** Options of {@link loadSession}. */
export interface LoadOptions {
  store?: GameStore;
  /** Plays for a bot that was given as a function, which no record can hold. Without it, medium stands in, and an event says so. */
  bot?: CustomBot;
}

function newIdentity(): Identity {
  const chance = () => Math.random().toString(36).slice(2, 10);
  return { id: chance() + chance(), startedAt: new Date().toISOString() };
}

/** Holds the effects that the pure commands leave out: the store, the timers, the computer and the listeners. */
function runSession(first: SessionState, store: GameStore | undefined): Session {
  if (store !== undefined && typeof store?.save !== 'function') {
    throw new GameError(
      'invalid-options',
      `A store must have a save method, not be ${describeValue(store)}.`,
    );
  }
  let state = first;
  let isDisposed = false;
  let flagTimer: ReturnType<typeof setTimeout> | undefined;
  const listeners = new Listeners();
  const idlers: (() => void)[] = [];
  const tasks = new TaskRunner(dispatch, wakeIdlers);
  const saves = new SaveQueue(store, publishSaves);

  function wakeIdlers(): void {
    if (!tasks.isBusy && !saves.isBusy) for (const wake of idlers.splice(0)) wake();
  }

  function withStoreFailure(next: SessionState): SessionState {
    if (!saves.failure) return commands.clearFailure(next, 'store');
    const { cause } = saves.failure;
    if (next.failures.some((failure) => failure.task === 'store' && failure.cause === cause)) return next;
    return commands.fail(next, { task: 'store', message: failureText('store', cause), cause });
  }

  function publishSaves(): void {
    if (withStoreFailure(state) !== state) publish(state);
    wakeIdlers();
  }

  function watchClock(): void {
    clearTimeout(flagTimer);
    const { clock } = state;
    if (!clock?.running) return;
    const ms = Math.min(timeLeft(clock, clock.running, performance.now()), MAX_TIMER_MS);
    flagTimer = setTimeout(() => checkTime() || watchClock(), ms);
  }

  function publish(next: SessionState): void {
    state = withStoreFailure(next);
    if (!isDisposed) tasks.follow(state);
    watchClock();
    listeners.notify();
    wakeIdlers();
  }

  /** A move's one path: the new state, then the store, then the views. */
  function commit(stepped: SessionState, ...others: SavedSession[]): void {
    const now = performance.now();
    let next = commands.runClock(stepped, now);
    const hasChanged = next.id !== state.id || next.revision !== state.revision;
    if (hasChanged && next.isStarted) {
      next = { ...next, savedAt: new Date().toISOString() };
      if (store) saves.save(toRecord(next, now), ...others);
    } else if (others.length > 0) {
      saves.save(...others);
    }
    publish(next);
  }

  function apply(command: Command): boolean {
    const next = isDisposed ? state : command(state);
    if (next === state) return false;
    commit(next);
    return true;
  }

  function checkTime(): boolean {
    return apply((now) => commands.checkTime(now, performance.now()));
  }

  /** The time is checked first, since a timer may be late, and no move may come in after the flag has fallen. */
  function dispatch(command: Command): boolean {
    checkTime();
    return apply(command);
  }

  function checkOpen(): void {
    if (isDisposed) throw new GameError('game-over', 'The session has been disposed of.');
  }

  /** The new game is stored before the old one says that it has a next round, so that one of the two always holds the match. */
  function leaveFor(next: SessionState, left: SessionState): void {
    const record = toRecord(left, performance.now());
    const pastGames = left.isStarted ? [...state.pastGames, record] : state.pastGames;
    const hasChanged =
      left.isStarted && (left.matchGoesOn !== state.matchGoesOn || (left.clock && !left.outcome));
    commit({ ...next, pastGames }, ...(hasChanged ? [record] : []));
  }

  publish(commands.runClock(first, performance.now()));

  return {
    get state() {
      return state;
    },
    subscribe: listeners.subscribe,

    play(move, player) {
      checkOpen();
      dispatch((now) => commands.play(now, move, player));
    },
    choose(choice, player) {
      checkOpen();
      dispatch((now) => commands.choose(commands.asPerson(now, player), choice));
    },
    undo: () => dispatch(commands.undo),
    redo: () => dispatch(commands.redo),
    playOn: () => dispatch(commands.playOn),
    resign: (player) => dispatch((now) => commands.resign(now, player)),
    annotate: (notes) => dispatch((now) => commands.annotate(now, notes)),
    promote: () => dispatch(commands.promote),
    deleteMove: () => dispatch(commands.deleteMove),
    goTo: (place) => dispatch((now) => commands.goTo(now, place)),
    switchLine: (step) => dispatch((now) => commands.switchLine(now, step)),
    returnToGame: () => dispatch(commands.returnToGame),

    nextGame() {
      checkTime();
      if (isDisposed || !state.outcome) return false;
      leaveFor(nextGame(state, newIdentity()), update(state, { hasNextRound: true }));
      return true;
    },
    newGame(changes = {}) {
      checkOpen();
      checkOptions(changes, SETUP_NAMES);
      checkTime();
      const next = firstGame(state.game, changedSetup(state, changes), newIdentity());
      leaveFor(state.isAnalysisBoard ? asAnalysisBoard(next) : next, state);
    },

    hint: () => dispatch(commands.askForHint),
    setAnalysis: (isOn) => dispatch((now) => commands.setAnalysis(now, Boolean(isOn))),
    review: (isOn = true) => dispatch((now) => commands.setReview(now, Boolean(isOn))),
    retry() {
      saves.save();
      publishSaves();
      dispatch(commands.retry);
    },

    pause: () => dispatch((now) => commands.setPaused(now, true)),
    resume: () => dispatch((now) => commands.setPaused(now, false)),
    skipPause: () => tasks.skipPause(),
    timeLeftMs(player) {
      checkChoice('The player', player, [1, 2]);
      return state.clock ? timeLeft(state.clock, player, performance.now()) : Infinity;
    },

    idle() {
      return new Promise((resolve) => {
        idlers.push(resolve);
        wakeIdlers();
      });
    },
    toJSON: () => toRecord(state, performance.now()),
    dispose() {
      listeners.clear();
      dispatch((now) => commands.setPaused(now, true));
      isDisposed = true;
      tasks.stop();
      saves.save();
      publishSaves();
    },
  };
}

/**
 * Begins a game. If the computer is to move, or there are clocks, they start at once.
 *
 * @example
 * ```ts
 * import { createSession } from '@gridgames/session';
 * import { ticTacToe } from '@gridgames/tictactoe/definition';
 *
 * const session = createSession(ticTacToe, { players: [{ name: 'Ann' }, { bot: 'master' }] });
 * session.play(session.state.position.parseMove('a1'));
 * await session.idle();
 * console.log(session.state.position.toNotation()); // a1 b2
 * ```
 */
export function createSession<P extends GridPosition<P>>(
  game: GameDefinition<P>,
  options?: SessionOptions<NoInfer<P>>,
): Session<P> {
  const { store, ...setup } = checkOptions(options, [...SETUP_NAMES, 'store']) as SessionOptions;
  // Inside, every game is the same. The types are for the caller, whose game only ever gives its own positions.
  return runSession(
    firstGame(game as unknown as GameDefinition, setup, newIdentity()),
    store,
  ) as unknown as Session<P>;
}

/** Options of {@link createAnalysisBoard}. */
export type AnalysisBoardOptions<P extends GridPosition<P> = AnyPosition> = Pick<
  SessionOptions<P>,
  'from' | 'options' | 'players' | 'store'
>;

/**
 * A session for trying moves out, with analysis on. A person plays both sides, and a move from an earlier position is
 * a variation until it is promoted. It counts in no statistics.
 */
export function createAnalysisBoard<P extends GridPosition<P>>(
  game: GameDefinition<P>,
  given: AnalysisBoardOptions<NoInfer<P>> = {},
): Session<P> {
  const { from, options, players, store } = given as AnalysisBoardOptions;
  const first = firstGame(game as unknown as GameDefinition, { from, options, players }, newIdentity());
  return runSession(asAnalysisBoard(first), store) as unknown as Session<P>;
}

function withCustomBots(state: SessionState, bot: Bot<AnyPosition> | undefined): SessionState {
  const sides = SIDES.filter((side) => state.players[side].bot === 'custom');
  if (sides.length === 0) return state;
  const standIn: Bot<AnyPosition> = async (position, context) =>
    (await loading(loadBot(state.game, DEFAULT_BOT)))(position, context);
  const customBots = Object.fromEntries(sides.map((side) => [side, bot ?? standIn]));
  if (bot) return { ...state, customBots };
  const text = `This game's own bot is not here, so ${DEFAULT_BOT} plays for it.`;
  return {
    ...state,
    customBots,
    events: [{ kind: 'start', text, position: state.position }, ...state.events],
  };
}

/**
 * Goes on with a stored game: what `toJSON` gave, or any board game that the terminal app has ever stored.
 * @throws GameError as {@link readSession} does.
 */
export function loadSession(games: readonly GameDefinition[], data: unknown, options?: LoadOptions): Session {
  const { store, bot } = checkOptions(options, ['store', 'bot']) as LoadOptions;
  const state = withCustomBots(readSession(games, data), bot);
  return runSession(commands.setAnalysis(state, state.isAnalysisBoard), store);
}
