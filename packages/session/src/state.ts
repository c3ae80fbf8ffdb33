import {
  type AnyPosition,
  type GameDefinition,
  type GameHistory,
  type GridPosition,
  type Match,
  type MoveOf,
  type Outcome,
  opponent,
  type Player,
  type Side,
  type Swap2,
  type Swap2Choice,
} from '@gridgames/core';
import type { Bot, Evaluation, ReviewedMove } from '@gridgames/core/bots';
import type { Clock } from './clock';
import type { Participant } from './players';
import { actorAt, openingAt } from './swap2';

/** How a game ended, where the board did not decide it. */
export interface Ending {
  readonly kind: 'resignation' | 'time';
  readonly loser: Player;
}

/** Help that was had before the game ended. 'undo' is a move played from an earlier position. */
export type Aid = 'hint' | 'analysis' | 'undo';

/** Something that happened, to tell the players. */
export interface SessionEvent<P extends GridPosition<P> = AnyPosition> {
  readonly kind: 'start' | 'move' | 'pass' | 'choice' | 'navigation' | 'ending' | 'hint';
  /** A sentence: "Ann plays d3." */
  readonly text: string;
  /** The board just after it. */
  readonly position: P;
}

/** Work that could not be done. The game is kept, and `session.retry` tries again. */
export interface Failure {
  readonly task: 'bot' | 'hint' | 'analysis' | 'review' | 'store';
  /** Fit to show to a player. */
  readonly message: string;
  /** What was thrown. */
  readonly cause: unknown;
}

/** The verdicts on the main line, in order. They fill in as the engine works. */
export interface Review<Move = unknown> {
  readonly moves: readonly ReviewedMove<Move>[];
  /** How many there will be. */
  readonly total: number;
  /** The engine's, which says what its estimates are worth. */
  readonly clearLead?: number;
}

/** What commands change. The rest of a {@link SessionState} follows from it. */
export interface SessionFacts<P extends GridPosition<P> = AnyPosition> {
  readonly game: GameDefinition<P>;
  /** Tells this game from every other in a store. */
  readonly id: string;
  /** When the game began, in ISO 8601. */
  readonly startedAt: string;
  /** When its record last changed. */
  readonly savedAt: string;
  /** Side a started the match. */
  readonly players: Readonly<Record<Side, Participant>>;
  /** The same two, as player 1 and player 2 of this game. */
  readonly seats: Readonly<Record<Player, Participant>>;
  /** The score without this game. */
  readonly earlierGames: Match;
  readonly seed: string;
  readonly botDelayMs: number;

  /** Every move that has been played, at the place on show. Its main line is the game. */
  readonly history: GameHistory<P>;
  /** The same tree, where the last move, undo or redo left it. Looking around does not move this, and it is what is stored. */
  readonly live: GameHistory<P>;
  /** In a game with Swap2, the opening as the last choice left it. Choices are final, and so are the stones before them. */
  readonly swap2: Swap2<P> | null;
  readonly ending: Ending | null;
  readonly clock: Clock | null;
  readonly aids: readonly Aid[];
  /** Whether it was set up from a game that had already ended, and so counts in no statistics. */
  readonly isVariation: boolean;
  /** Whether it is an analysis board, where no move displaces the main line, and which counts in no statistics. */
  readonly isAnalysisBoard: boolean;
  /** Whether each game begins with random moves to a position that the engine finds even. */
  readonly evenOpening: boolean;

  /** What has happened since a person last played or moved about, that included. */
  readonly events: readonly SessionEvent<P>[];
  /** The suggested move, until the position changes. */
  readonly hint: { readonly move: MoveOf<P> } | null;
  readonly isHintPending: boolean;
  /** Every move of the position on show, best first, improving as the engine thinks. Null while analysis is off. */
  readonly analysis: readonly Evaluation<MoveOf<P>>[] | null;
  readonly review: Review<MoveOf<P>> | null;
  readonly failures: readonly Failure[];
  readonly isPaused: boolean;
  /** The games that `nextGame` and `newGame` have left, oldest first, each as `loadSession` takes it. */
  readonly pastGames: readonly unknown[];

  /** @internal Counts the changes that the store must have. */
  readonly revision: number;
  /** @internal Whether the game is worth storing. A board that nobody has touched is not. */
  readonly isStarted: boolean;
  /** @internal Whether its match's next round has been begun, and so has a record of its own. */
  readonly hasNextRound: boolean;
  /** @internal The resignation of the variation on show, which decides nothing and is not stored. */
  readonly variationEnding: Ending | null;
  /** @internal False while the bot is loading or pausing, which its clock is not charged for. */
  readonly isBotSearching: boolean;
  /** @internal */
  readonly customBots: Readonly<Partial<Record<Side, Bot<AnyPosition>>>>;
}

/** A game in progress, as one immutable value. */
export interface SessionState<P extends GridPosition<P> = AnyPosition> extends SessionFacts<P> {
  /** The position on show. */
  readonly position: P;
  /** The position at the end of the main line. */
  readonly final: P;
  /** The game's result, whichever position is on show. It includes resigning and running out of time, and never changes once set. */
  readonly outcome: Outcome | null;
  /**
   * What can happen in the position on show: a person is `'to-move'`; the computer is `'thinking'`; the game or a variation is `'over'`;
   * or the next move is not a person's, and is `'waiting'` because the players are looking back, have paused, or must retry.
   */
  readonly status: 'to-move' | 'thinking' | 'waiting' | 'over';
  /** The seat that is to act in the position on show. It is the player to move, but for a Swap2 opening. */
  readonly actor: Player;
  /** While a Swap2 opening is under way, what its next step is in the position on show. */
  readonly opening: { readonly stonesToPlace: number; readonly choices: readonly Swap2Choice[] } | null;
  /** Whether the position on show is that of {@link SessionFacts.live}. */
  readonly isLive: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The score, with this game in it once it has ended. */
  readonly match: Match;
  /** Null for single games, which keep a running score for as long as the players like. */
  readonly winsNeeded: number | null;
  /** Whether this game has ended, and its match needs a round that has not been begun. */
  readonly matchGoesOn: boolean;
}

export type History = GameHistory<AnyPosition>;

/** Single games keep their running score as a match that nobody can win. */
export const ENDLESS = Number.MAX_SAFE_INTEGER;

const WINS = { 1: { kind: 'win', winner: 1 }, 2: { kind: 'win', winner: 2 } } as const;

export function outcomeOf(final: AnyPosition, ending: Ending | null): Outcome | null {
  return ending ? WINS[opponent(ending.loser)] : final.outcome;
}

export function mustPass(position: AnyPosition): boolean {
  return position.canPlay('pass') && position.legalMoves().length === 1;
}

/** Whether the engine has yet to choose the game's even opening. */
export function awaitsOpening({ evenOpening, live }: SessionFacts): boolean {
  return evenOpening && !live.canUndo && live.variations.length === 0;
}

function isChoice(facts: SessionFacts, position: AnyPosition): boolean {
  const actor = actorAt(facts.swap2, position);
  return actor !== null && !facts.seats[actor].bot && !mustPass(position) && !awaitsOpening(facts);
}

/** Back to the last choice that a person made, past replies and passes; null if there was none. */
export function previousChoice(facts: SessionFacts): History | null {
  for (let { history } = facts; history.canUndo; ) {
    history = history.undo();
    if (isChoice(facts, history.current)) return history;
  }
  return null;
}

/** From here on to the first position where a person has a choice, or to the end of the line. */
export function nextChoice(facts: SessionFacts, from: History): History {
  let history = from;
  while (history.canRedo && !isChoice(facts, history.current)) history = history.redo();
  return history;
}

export function hasFailed({ failures }: SessionFacts, task: Failure['task']): boolean {
  return failures.some((failure) => failure.task === task);
}

function statusOf(facts: SessionFacts, final: AnyPosition): SessionState['status'] {
  const position = facts.history.current;
  if (position.outcome || facts.variationEnding || (facts.ending && position === final)) return 'over';
  if (isChoice(facts, position)) return 'to-move';
  const isHeldUp = facts.isPaused || hasFailed(facts, 'bot') || mustPass(position);
  return position === facts.live.current && actorAt(facts.swap2, position) && !isHeldUp
    ? 'thinking'
    : 'waiting';
}

/** A match takes its starter for player 1, but after Swap2 the other side may be. */
function asSeatedByMatch({ swap2 }: SessionFacts, outcome: Outcome): Outcome {
  return outcome.kind === 'win' && swap2?.black === 'b' ? WINS[opponent(outcome.winner)] : outcome;
}

/** The state that these facts make, after these changes. */
export function update(before: SessionFacts, changes: Partial<SessionFacts> = {}): SessionState {
  const facts = { ...before, ...changes };
  const { history, live, earlierGames } = facts;
  const final = live.mainLine().current;
  const outcome = outcomeOf(final, facts.ending);
  const match = outcome ? earlierGames.record(asSeatedByMatch(facts, outcome)) : earlierGames;
  const status = statusOf(facts, final);
  const opening = facts.swap2 && status !== 'over' ? openingAt(facts.swap2, history.current) : null;
  const winsNeeded = match.options.winsNeeded === ENDLESS ? null : match.options.winsNeeded;
  return {
    ...facts,
    position: history.current,
    final,
    outcome,
    status,
    actor: actorAt(facts.swap2, history.current) ?? history.current.turn,
    opening: opening?.toAct ? { stonesToPlace: opening.stonesToPlace, choices: opening.choices } : null,
    isLive: history.current === live.current,
    canUndo: previousChoice(facts) !== null,
    canRedo: history.canRedo,
    match,
    winsNeeded,
    matchGoesOn: outcome !== null && winsNeeded !== null && !match.result && !facts.hasNextRound,
  };
}
