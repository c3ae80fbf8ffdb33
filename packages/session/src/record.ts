// A game as it is stored. Reading one replays its moves, so a record cannot describe an illegal game.
import {
  checkChoice,
  checkInteger,
  checkObject,
  checkSave,
  checkSavedOptions,
  describeValue,
  type GameDefinition,
  GameError,
  GameHistory,
  isGameError,
  Match,
  type Player,
  type SavedHistory,
  type Side,
  type Swap2Choice,
} from '@gridgames/core';
import type { BotName } from './bots';
import { type Clock, controlOf, createClock, type TimeControl, timeLeft } from './clock';
import { createParticipants, type Participants, SIDES } from './players';
import { migrateVersion1 } from './record-v1';
import { readText } from './saved-values';
import { MAX_TIMER_MS, open } from './setup';
import { type Aid, type Ending, outcomeOf, type SessionState } from './state';
import { replayOpening } from './swap2';

const FORMAT = 'gridgames';
const VERSION = 2;
const AIDS: readonly Aid[] = ['hint', 'analysis', 'undo'];

/** One game as plain JSON, with who played it and the score of its match. */
export interface SavedSession {
  readonly game: 'gridgames';
  readonly version: number;
  /** The id of the game's definition. */
  readonly kind: string;
  readonly id: string;
  readonly startedAt: string;
  readonly savedAt: string;
  readonly players: Readonly<
    Record<Side, { readonly name: string; readonly piece: string; readonly bot: BotName | 'custom' | null }>
  >;
  readonly options: {
    readonly seed: string;
    readonly botDelayMs: number;
    readonly clock: Required<TimeControl> | null;
    /** In a game with Swap2, the choices that have been made. */
    readonly swap2?: readonly Swap2Choice[];
    readonly evenOpening?: true;
    readonly analysisBoard?: true;
  };
  readonly history: SavedHistory;
  readonly ending: Ending | null;
  readonly timeLeftMs: Readonly<Record<Player, number>> | null;
  /** A saved `Match`, without this game. */
  readonly match: unknown;
  readonly matchGoesOn: boolean;
  readonly variation: boolean;
  readonly aids: readonly Aid[];
}

export function toRecord(state: SessionState, now: number): SavedSession {
  const { id, startedAt, savedAt, seed, botDelayMs, clock, swap2, ending, matchGoesOn, aids } = state;
  const player = (side: Side) => {
    const { name, piece, bot } = state.players[side];
    return { name, piece: piece.name, bot };
  };
  return {
    game: FORMAT,
    version: VERSION,
    kind: state.game.id,
    id,
    startedAt,
    savedAt,
    players: { a: player('a'), b: player('b') },
    options: {
      seed,
      botDelayMs,
      clock: clock && controlOf(clock),
      ...(swap2 && { swap2: [...swap2.chosen] }),
      ...(state.evenOpening && { evenOpening: true }),
      ...(state.isAnalysisBoard && { analysisBoard: true }),
    },
    history: state.live.toJSON(),
    ending: ending && { ...ending },
    timeLeftMs: clock && { 1: timeLeft(clock, 1, now), 2: timeLeft(clock, 2, now) },
    match: state.earlierGames.toJSON(),
    matchGoesOn,
    variation: state.isVariation,
    aids: [...aids],
  };
}

function readTime(name: string, value: unknown): string {
  const time = Date.parse(readText(name, value));
  if (Number.isNaN(time))
    throw new GameError('malformed', `${name} must be a date, not ${describeValue(value)}.`);
  return new Date(time).toISOString();
}

function readGame(games: readonly GameDefinition[], kind: unknown): GameDefinition {
  const id = readText('kind', kind);
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  throw new GameError(
    'wrong-game',
    `The save is a game of ${describeValue(id)}, which is not on offer here; it may be from a newer release.`,
  );
}

function readPlayers(game: GameDefinition, value: unknown): Participants {
  const players = checkObject('players', value, 'malformed');
  const seats = SIDES.map((side) => {
    const saved = checkObject(`players.${side}`, players[side], 'malformed');
    const { name, piece, bot } = checkSavedOptions(saved, ['name', 'piece', 'bot']);
    return {
      name: readText('A name', name),
      // Where pieces follow the turn order, there is nothing to keep; and gomoku's were once X and O.
      piece: game.piecesFollowTurnOrder ? undefined : readText('A piece', piece),
      bot: bot === 'custom' ? () => {} : bot,
    };
  });
  return createParticipants(game, seats);
}

function readClock(control: unknown, timeLeftMs: unknown): Clock | null {
  if (control === null) return null;
  const clock = createClock(checkSavedOptions(control, ['initialMs', 'incrementMs']));
  const saved = checkObject('timeLeftMs', timeLeftMs, 'malformed');
  const time = (player: Player) => checkInteger(`timeLeftMs.${player}`, saved[player], 0);
  return { ...clock, remainingMs: { 1: time(1), 2: time(2) } };
}

function readEnding(value: unknown): Ending | null {
  if (value === null) return null;
  const { kind, loser } = checkObject('ending', value, 'malformed');
  return {
    kind: checkChoice('ending.kind', kind, ['resignation', 'time']),
    loser: checkChoice('ending.loser', loser, [1, 2]),
  };
}

function readAids(value: unknown): Aid[] {
  if (Array.isArray(value)) return [...new Set(value)].map((aid) => checkChoice('An aid', aid, AIDS));
  throw new GameError('malformed', `aids must be an array, not ${describeValue(value)}.`);
}

function readRecord(game: GameDefinition, record: Record<string, unknown>): SessionState {
  const options = checkSavedOptions(record.options, [
    'seed',
    'botDelayMs',
    'clock',
    'swap2',
    'evenOpening',
    'analysisBoard',
  ]);
  const history = GameHistory.fromJSON(game.rules, record.history);
  const final = history.mainLine().current;
  const ending = readEnding(record.ending);
  if (ending && final.outcome) throw new GameError('malformed', 'Its game was over before it was given up.');
  const earlierGames = Match.fromJSON(record.match);
  if (earlierGames.result) throw new GameError('malformed', 'Its match was over before it began.');
  const matchGoesOn = checkChoice('matchGoesOn', record.matchGoesOn, [true, false]);
  return open({
    game,
    id: readText('id', record.id),
    startedAt: readTime('startedAt', record.startedAt),
    savedAt: readTime('savedAt', record.savedAt),
    players: readPlayers(game, record.players),
    earlierGames,
    history,
    swap2: options.swap2 === undefined ? null : replayOpening(final, options.swap2),
    ending,
    clock: readClock(options.clock, record.timeLeftMs),
    seed: readText('seed', options.seed),
    botDelayMs: checkInteger('botDelayMs', options.botDelayMs, 0, MAX_TIMER_MS),
    aids: readAids(record.aids),
    isVariation: checkChoice('variation', record.variation, [true, false]),
    evenOpening: checkChoice('evenOpening', options.evenOpening ?? false, [true, false]),
    isAnalysisBoard: checkChoice('analysisBoard', options.analysisBoard ?? false, [true, false]),
    isStarted: true,
    hasNextRound: outcomeOf(final, ending) !== null && !matchGoesOn,
  });
}

/**
 * The state of a stored game of any version, with no clock started and no bot asked: for lists, statistics and exports.
 * @throws GameError 'malformed', 'wrong-game', 'unsupported-version', or the code of a move that the rules refuse.
 */
export function readSession(games: readonly GameDefinition[], data: unknown): SessionState {
  if (!Array.isArray(games)) {
    throw new GameError(
      'invalid-options',
      `games must be a list of definitions, not ${describeValue(games)}.`,
    );
  }
  try {
    const record = checkSave(data, FORMAT, VERSION);
    const game = readGame(games, record.kind);
    return readRecord(game, record.version === 1 ? migrateVersion1(game, record) : record);
  } catch (error) {
    // The checks are those of a caller's options, but here a bad value is the record's fault.
    throw isGameError(error) && error.code === 'invalid-options'
      ? new GameError('malformed', error.message)
      : error;
  }
}
