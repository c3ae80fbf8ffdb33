// The first state of a game: from options, from the game before it, or from a record.
import {
  type AnyPosition,
  checkChoice,
  checkInteger,
  checkOptions,
  createRandom,
  describeValue,
  type GameDefinition,
  GameError,
  GameHistory,
  type GridPosition,
  Match,
  Swap2,
} from '@gridgames/core';
import { controlOf, createClock, type TimeControl } from './clock';
import { passIfStuck } from './commands/all';
import { sentence } from './messages';
import { createParticipants, type Seat, SIDES, takeSeats } from './players';
import {
  awaitsOpening,
  ENDLESS,
  type History,
  nextChoice,
  type SessionFacts,
  type SessionState,
  update,
} from './state';

/** Who plays, and what. */
export interface GameSetup<P extends GridPosition<P> = AnyPosition> {
  /** The first of them starts the first game, and then they take turns. Two people unless given. */
  players?: readonly [Seat<P>, Seat<P>];
  /** The rules' options, such as `{ size: 6 }`, over the game's own. */
  options?: object;
  /** Begins the first game here, in place of `options`. The moves that led here can be taken back. */
  from?: P | GameHistory<P>;
  /** Makes it a match, won by the first to win this many games. */
  winsNeeded?: number;
  /** Gives each game Fischer clocks, which start at once. */
  clock?: TimeControl;
  /** Begins each game with Swap2, where the game offers it: the starter places three stones, and then colours are chosen. */
  swap2?: boolean;
  /** Begins each game with random moves to a position that the engine finds even. It needs an engine. */
  evenOpening?: boolean;
  /** Makes the computer's choices repeat. */
  seed?: number | string;
  /** The least time that the computer takes over a move, so that a person can follow it; 0 unless given. */
  botDelayMs?: number;
}

export const SETUP_NAMES = [
  'players',
  'options',
  'from',
  'winsNeeded',
  'clock',
  'swap2',
  'evenOpening',
  'seed',
  'botDelayMs',
] as const;

/** What tells one game from the next. It is handed in, since it comes from the time and from chance. */
export type Identity = Pick<SessionFacts, 'id' | 'startedAt'>;

type FirstFacts = Identity &
  Pick<
    SessionFacts,
    'game' | 'players' | 'earlierGames' | 'history' | 'clock' | 'swap2' | 'seed' | 'botDelayMs'
  > &
  Partial<SessionFacts>;

/** The longest wait that a timer can take. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

const ANALYSIS_GREETING = 'Play either side.';

function greeting(state: SessionState): string {
  const { history, seats, status } = state;
  if (state.isAnalysisBoard) return ANALYSIS_GREETING;
  if (awaitsOpening(state)) return 'The game starts from an even opening.';
  if (status === 'over') return 'This game has ended.';
  if (history.canUndo) return `Playing on from move ${history.index + 1}.`;
  return sentence(seats[history.current.turn].label, 'starts', 'start');
}

export function open(first: FirstFacts): SessionState {
  const { history, startedAt, swap2 } = first;
  const facts: SessionFacts = {
    savedAt: startedAt,
    seats: takeSeats(first, swap2),
    live: history,
    ending: null,
    aids: [],
    isVariation: false,
    isAnalysisBoard: false,
    evenOpening: false,
    events: [],
    hint: null,
    isHintPending: false,
    analysis: null,
    review: null,
    failures: [],
    isPaused: false,
    pastGames: [],
    revision: 0,
    isStarted: false,
    hasNextRound: false,
    variationEnding: null,
    isBotSearching: false,
    customBots: {},
    ...first,
  };
  // Where the computer has already replied, it must not reply again.
  const state = update(facts, { live: nextChoice(facts, history) });
  const greeted = {
    ...state,
    events: [{ kind: 'start', text: greeting(state), position: history.current } as const],
  };
  return history.canRedo ? greeted : passIfStuck(greeted);
}

function startingHistory(game: GameDefinition, { from, options }: GameSetup): History {
  if (from === undefined) {
    const names = game.options.map((option) => option.name);
    const given = checkOptions(options, [...names, ...Object.keys(game.rules.create(game.presets).options)]);
    const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
    return GameHistory.from(game.rules.create({ ...game.presets, ...Object.fromEntries(chosen) }));
  }
  if (options !== undefined) throw new GameError('invalid-options', 'Give options or from, not both.');
  const position = (from as Partial<History> | null)?.current ?? (from as AnyPosition | null);
  if (position?.game !== game.rules.id || typeof position.play !== 'function') {
    throw new GameError(
      'wrong-game',
      `from must be a position of ${game.title}, not ${describeValue(from)}.`,
    );
  }
  return position === from ? GameHistory.from(position.start, position.moves()) : (from as History);
}

export function firstGame(game: GameDefinition, setup: GameSetup, identity: Identity): SessionState {
  if (typeof game?.rules?.create !== 'function') {
    throw new GameError(
      'invalid-options',
      `A session needs a game's definition, not ${describeValue(game)}.`,
    );
  }
  const {
    players: seats = [{}, {}],
    winsNeeded = ENDLESS,
    clock,
    swap2 = false,
    evenOpening = false,
    seed = identity.id,
    botDelayMs = 0,
  } = setup;
  const players = createParticipants(game, seats);
  const history = startingHistory(game, setup);
  if (checkChoice('swap2', swap2, [true, false])) {
    if (!game.offersSwap2) throw new GameError('invalid-options', `${game.title} has no Swap2 opening.`);
    if (history.mainLine().current !== history.current.start)
      throw new GameError('invalid-options', 'Swap2 must come before the first move.');
  }
  if (checkChoice('evenOpening', evenOpening, [true, false])) {
    if (!game.loadEngine)
      throw new GameError('invalid-options', `${game.title} has no engine to choose an opening.`);
    if (swap2 || history.mainLine().canUndo)
      throw new GameError(
        'invalid-options',
        'An even opening takes the place of Swap2 and of any first moves.',
      );
  }
  // Refuses what is no seed now, and not at the computer's first move.
  createRandom(seed);
  const customBots = SIDES.flatMap((side, index) =>
    players[side].bot === 'custom' ? [[side, seats[index]!.bot]] : [],
  );
  return open({
    ...identity,
    game,
    players,
    earlierGames: Match.create({ winsNeeded }),
    history,
    isVariation: history.mainLine().current.outcome !== null,
    clock: clock === undefined ? null : createClock(clock),
    swap2: swap2 ? Swap2.start(history.current) : null,
    evenOpening,
    seed: String(seed),
    botDelayMs: checkInteger('botDelayMs', botDelayMs, 0, MAX_TIMER_MS),
    customBots: Object.fromEntries(customBots),
  });
}

/** The same moves on an analysis board, which is not stored until it is changed. */
export function asAnalysisBoard(state: SessionState): SessionState {
  if (state.players.a.bot || state.players.b.bot)
    throw new GameError('invalid-options', 'On an analysis board, a person plays both sides.');
  return update(state, {
    isAnalysisBoard: true,
    isStarted: false,
    analysis: state.game.loadEngine ? [] : null,
    events: [{ kind: 'start', text: ANALYSIS_GREETING, position: state.position }],
  });
}

/** The next round; or, once a match is decided, the first of another. */
export function nextGame(state: SessionState, identity: Identity): SessionState {
  const { game, players, match, clock, botDelayMs, customBots, analysis } = state;
  const start = game.rules.create(state.final.options);
  return open({
    ...identity,
    game,
    players,
    earlierGames: match.result ? Match.create(match.options) : match,
    history: GameHistory.from(start),
    swap2: state.swap2 && Swap2.start(start),
    clock: clock && createClock(controlOf(clock)),
    evenOpening: state.evenOpening,
    isAnalysisBoard: state.isAnalysisBoard,
    seed: nextSeed(state),
    botDelayMs,
    customBots,
    analysis: analysis && [],
    // Stored at once, or the match would have no unfinished game to continue.
    isStarted: state.matchGoesOn,
  });
}

function nextSeed({ seed }: SessionState): string {
  return String(createRandom(seed).int(2 ** 32));
}

/** The set-up of this game, with these changes. */
export function changedSetup(state: SessionState, changes: GameSetup): GameSetup {
  const { players, customBots, clock, botDelayMs } = state;
  const [first, second] = SIDES.map((side): Seat => {
    const { name, bot, piece } = players[side];
    return { name, piece: piece.name, bot: bot === 'custom' ? customBots[side] : bot };
  });
  return {
    players: [first!, second!],
    options: changes.from ? undefined : state.final.options,
    winsNeeded: state.winsNeeded ?? undefined,
    clock: clock ? controlOf(clock) : undefined,
    swap2: state.swap2 !== null && !changes.from,
    evenOpening: state.evenOpening && !changes.from && !changes.swap2,
    seed: nextSeed(state),
    botDelayMs,
    ...changes,
  };
}
