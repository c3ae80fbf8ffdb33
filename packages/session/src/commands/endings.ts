// Resigning, and the clocks.
import { checkChoice, opponent, type Player } from '@gridgames/core';
import { runFor, timeLeft } from '../clock';
import { sentence } from '../messages';
import { awaitsOpening, type Ending, type History, type SessionState, update } from '../state';
import { actorAt } from '../swap2';
import { revise, show, tell } from './steps';

function end(state: SessionState, place: History, ending: Ending): SessionState {
  const history = place.endMainLine();
  return show(revise({ ...state, ending, isStarted: true, review: null }), history, history);
}

export function resign(state: SessionState, player?: Player): SessionState {
  const { seats, status, outcome, actor } = state;
  // The stones that a colour was chosen for stay in the game.
  const history = actorAt(state.swap2, state.position) ? state.history : state.live;
  if (
    state.isAnalysisBoard ||
    status === 'over' ||
    (outcome && (history.isMainLine || history !== state.history))
  )
    return state;
  const person = seats[actor].bot && !seats[opponent(actor)].bot ? opponent(actor) : actor;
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
  const position = state.live.current;
  const turn = actorAt(state.swap2, position) ?? position.turn;
  const isCharged = state.seats[turn].bot
    ? state.isBotSearching && state.status === 'thinking'
    : !state.isPaused;
  const clock = runFor(
    state.clock,
    isCharged && !state.outcome && !position.outcome && !awaitsOpening(state) ? turn : null,
    now,
  );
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
