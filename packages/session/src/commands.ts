// Each command is a pure step from one state to the next. One that has nothing to do returns the state that it was given.
import { checkChoice, GameError, type Mark, opponent, type Player } from '@gridgames/core';
import { addIncrement, runFor, timeLeft } from './clock';
import { lineEnds, samePlace } from './lines';
import { sentence } from './messages';
import {
  type Aid,
  type Ending,
  type Failure,
  type History,
  hasFailed,
  mustPass,
  nextChoice,
  previousChoice,
  type SessionEvent,
  type SessionState,
  update,
} from './state';

/** Marks a change that the store must have. */
function revise(state: SessionState): SessionState {
  return { ...state, revision: state.revision + 1 };
}

function addAid(state: SessionState, aid: Aid): SessionState {
  if (state.outcome || state.aids.includes(aid)) return state;
  return revise({ ...state, aids: [...state.aids, aid] });
}

function tell(state: SessionState, kind: SessionEvent['kind'], text: string): SessionState {
  return { ...state, events: [...state.events, { kind, text, position: state.position }] };
}

/** Puts a place on show, and drops what was only true of the one before. */
function show(state: SessionState, history: History, live = state.live): SessionState {
  return update(state, {
    history,
    live,
    hint: null,
    isHintPending: false,
    analysis: state.analysis && [],
    failures: state.failures.filter(({ task }) => task === 'store' || task === 'review'),
    variationEnding: null,
    isBotSearching: false,
  });
}

/** Makes the game stand at this place. Until it has ended that is its main line; afterwards never, so the first result stands. */
function advance(state: SessionState, place: History): SessionState {
  if (state.outcome) return show(state, place, place);
  const history = place.variations.length > 0 ? place.endMainLine() : place.promote();
  return show({ ...state, review: null }, history, history);
}

function addMove(state: SessionState, move: unknown): SessionState {
  const { position, history, seats } = state;
  const { label } = seats[position.turn];
  const next = advance(state, history.play(move));
  if (move === 'pass' && mustPass(position)) {
    return tell(next, 'pass', sentence(label, 'has no move, and passes', 'have no move, and pass'));
  }
  const name = position.formatMove(move);
  return tell(next, 'move', sentence(label, `plays ${name}`, `play ${name}`));
}

export function passIfStuck(state: SessionState): SessionState {
  let next = state;
  while (next.status !== 'over' && mustPass(next.position)) next = addMove(next, 'pass');
  return next;
}

/** Begins a change to the moves from the position on show, which takes back any that follow it. */
function playFromHere(state: SessionState): SessionState {
  const next = revise({ ...state, isStarted: true, isPaused: false });
  return state.position === state.final ? next : addAid(next, 'undo');
}

/** The move of whoever is to move, a person or the computer. */
export function move(state: SessionState, played: unknown): SessionState {
  const { clock, outcome, position } = state;
  const timed = clock && !outcome ? { ...state, clock: addIncrement(clock, position.turn) } : state;
  return passIfStuck(addMove(playFromHere(timed), played));
}

export function play(state: SessionState, played: unknown, player?: Player): SessionState {
  const { status, seats, position } = state;
  if (status === 'over') throw new GameError('game-over', 'The game is over.');
  const isOtherPlayer = player !== undefined && checkChoice('The player', player, [1, 2]) !== position.turn;
  if (seats[position.turn].bot || isOtherPlayer) throw new GameError('not-your-turn', 'It is not your turn.');
  return move({ ...state, events: [] }, played);
}

export function playOn(state: SessionState): SessionState {
  if (state.status !== 'waiting') return state;
  const { history } = state;
  const next = advance(playFromHere({ ...state, events: [] }), history);
  return passIfStuck(tell(next, 'navigation', `Playing on from move ${history.index + 1}.`));
}

function navigate(state: SessionState, history: History, live: History, text?: string): SessionState {
  const next = show({ ...state, events: [] }, history, live);
  return tell(next, 'navigation', text ?? `Move ${history.index} of ${history.moves.length}.`);
}

/** In a game that has ended, undo and redo only look, so there is nothing new to store. */
function standAt(state: SessionState, history: History, text?: string): SessionState {
  return navigate(state.outcome ? state : revise(state), history, history, text);
}

export function undo(state: SessionState): SessionState {
  const history = previousChoice(state);
  if (!history) return state;
  const { current, moves, index } = history;
  const name = current.formatMove(moves[index]);
  const text = sentence(state.seats[current.turn].label, `takes back ${name}`, `take back ${name}`);
  return standAt(state, history, text);
}

export function redo(state: SessionState): SessionState {
  return state.canRedo ? standAt(state, nextChoice(state, state.history.redo())) : state;
}

function lookAt(state: SessionState, history: History, text?: string): SessionState {
  return history === state.history ? state : navigate(state, history, state.live, text);
}

export function goTo(state: SessionState, place: number | readonly unknown[]): SessionState {
  const { history } = state;
  if (Array.isArray(place)) {
    return lookAt(
      state,
      place.reduce<History>((before, played) => before.follow(played), history.goTo(0)),
    );
  }
  const index = typeof place === 'number' ? Math.max(0, Math.min(history.moves.length, place)) : place;
  return lookAt(state, history.goTo(index as number));
}

export function switchLine(state: SessionState, step: 1 | -1): SessionState {
  const { moves } = state.history;
  const ends = lineEnds(state.history);
  if (ends.length === 1) return state;
  const present = ends.findIndex((end) => moves.every((played, index) => end.moves[index] === played));
  const chosen = (present + checkChoice('The step', step, [1, -1]) + ends.length) % ends.length;
  const end = ends[chosen]!;
  const fork = end.moves.findIndex((played, index) => moves[index] !== played);
  const name = chosen === 0 ? 'The main line' : `Variation ${chosen} of ${ends.length - 1}`;
  const history = fork < 0 ? end : end.goTo(fork + 1);
  return lookAt(state, history, `${name}, move ${history.index} of ${end.index}.`);
}

export function returnToGame(state: SessionState): SessionState {
  const history = state.outcome ? state.live.mainLine() : state.live;
  return history.current === state.position ? state : navigate(state, history, history);
}

export function annotate(state: SessionState, notes: { comment?: string; mark?: Mark | null }): SessionState {
  const { comment = state.history.comment, mark = state.history.mark } = notes;
  const history = state.history.withComment(comment).withMark(mark);
  if (history === state.history) return state;
  return update(revise(state), { history, live: samePlace(state.live, history), isStarted: true });
}

function end(state: SessionState, place: History, ending: Ending): SessionState {
  const history = place.endMainLine();
  return show(revise({ ...state, ending, isStarted: true, review: null }), history, history);
}

export function resign(state: SessionState, player?: Player): SessionState {
  const { position, history, seats, status, outcome } = state;
  if (status === 'over' || (outcome && history.isMainLine)) return state;
  const { turn } = position;
  const person = seats[turn].bot && !seats[opponent(turn)].bot ? opponent(turn) : turn;
  const loser = checkChoice('The player', player ?? person, [1, 2]);
  const ending = { kind: 'resignation', loser } as const;
  const next = outcome
    ? update(show(state, history), { variationEnding: ending })
    : end(state, history, ending);
  return tell({ ...next, events: [] }, 'ending', sentence(seats[loser].label, 'resigns', 'resign'));
}

/** Ends the game if the player whose clock is running has no time left. */
export function checkTime(state: SessionState, now: number): SessionState {
  const { clock, live, seats } = state;
  const loser = clock?.running;
  if (!loser || timeLeft(clock, loser, now) > 0) return state;
  const next = end(state, live, { kind: 'time', loser });
  return tell(next, 'ending', sentence(seats[loser].label, 'runs out of time', 'run out of time'));
}

/** A person's time runs while the game stands at their turn, wherever they look. The computer's runs only while it searches. */
export function runClock(state: SessionState, now: number): SessionState {
  if (!state.clock) return state;
  const { turn, outcome } = state.live.current;
  const isCharged = state.seats[turn].bot
    ? state.isBotSearching && state.status === 'thinking'
    : !state.isPaused;
  const clock = runFor(state.clock, isCharged && !state.outcome && !outcome ? turn : null, now);
  return clock === state.clock ? state : { ...state, clock };
}

export function setBotSearching(state: SessionState, isBotSearching: boolean): SessionState {
  return state.clock ? { ...state, isBotSearching } : state;
}

export function setPaused(state: SessionState, isPaused: boolean): SessionState {
  if (state.isPaused === isPaused) return state;
  const hasTimeToStore = isPaused && state.clock && !state.outcome;
  return update(hasTimeToStore ? revise(state) : state, { isPaused, isBotSearching: false });
}

export function clearFailure(state: SessionState, task: Failure['task']): SessionState {
  if (!hasFailed(state, task)) return state;
  return update(state, { failures: state.failures.filter((failure) => failure.task !== task) });
}

export function fail(state: SessionState, failure: Failure): SessionState {
  const others = clearFailure(state, failure.task).failures;
  const next = update(state, { failures: [...others, failure] });
  if (failure.task === 'hint') return { ...next, isHintPending: false };
  return failure.task === 'bot' ? { ...next, isBotSearching: false } : next;
}

/** A failure to store is cleared only by a save that works. */
export function retry(state: SessionState): SessionState {
  const failures = state.failures.filter(({ task }) => task === 'store');
  if (failures.length === state.failures.length) return state;
  return update(state, { failures, isHintPending: state.isHintPending || hasFailed(state, 'hint') });
}

export function askForHint(state: SessionState): SessionState {
  if (state.status === 'over' || state.status === 'thinking' || state.isHintPending) return state;
  return { ...clearFailure(state, 'hint'), isHintPending: true };
}

export function giveHint(state: SessionState, suggested: unknown): SessionState {
  const events = state.events.filter(({ kind }) => kind !== 'hint');
  const next = addAid({ ...state, events, hint: { move: suggested }, isHintPending: false }, 'hint');
  return tell(next, 'hint', `Hint: ${state.position.formatMove(suggested)}.`);
}

export function setAnalysis(state: SessionState, isOn: boolean): SessionState {
  if (!state.game.loadEngine || isOn === (state.analysis !== null)) return state;
  return { ...clearFailure(state, 'analysis'), analysis: isOn ? [] : null };
}

export function giveAnalysis(state: SessionState, analysis: SessionState['analysis']): SessionState {
  return addAid({ ...state, analysis }, 'analysis');
}

export function setReview(state: SessionState, isOn: boolean): SessionState {
  if (!state.game.loadEngine) return state;
  const next = clearFailure(state, 'review');
  if (isOn === (state.review !== null)) return next;
  if (!isOn) return { ...next, review: null };
  return addAid({ ...next, review: { moves: [], total: state.live.mainLine().index } }, 'analysis');
}
