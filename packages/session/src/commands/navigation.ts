// Commands that move about the tree.
import { checkChoice, type Mark } from '@gridgames/core';
import { lineEnds, samePlace } from '../lines';
import { sentence } from '../messages';
import { type History, nextChoice, previousChoice, type SessionState, update } from '../state';
import { actorAt } from '../swap2';
import { revise, show, tell } from './steps';

function navigate(state: SessionState, history: History, live: History, text?: string): SessionState {
  const next = show({ ...state, events: [] }, history, live);
  return tell(next, 'navigation', text ?? `Move ${history.index} of ${history.moves.length}.`);
}

/** In a game that has ended, undo and redo only look, so there is nothing new to store. */
function standAt(state: SessionState, history: History, text?: string): SessionState {
  if (!actorAt(state.swap2, history.current)) return lookAt(state, history, text);
  return navigate(state.outcome ? state : revise(state), history, history, text);
}

export function undo(state: SessionState): SessionState {
  const history = previousChoice(state);
  if (!history) return state;
  const { current, moves, index } = history;
  const name = current.formatMove(moves[index]);
  const text = sentence(
    state.seats[actorAt(state.swap2, current)!].label,
    `takes back ${name}`,
    `take back ${name}`,
  );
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

/** Only on an analysis board, since a game's main line is its record. */
export function promote(state: SessionState): SessionState {
  if (!state.isAnalysisBoard || state.history.isMainLine) return state;
  const history = state.history.promote();
  return navigate(edited(state), history, history, 'This is the main line now.');
}

export function deleteMove(state: SessionState): SessionState {
  if (!state.isAnalysisBoard || !state.history.canUndo) return state;
  const history = state.history.remove();
  return navigate(
    edited(state),
    history,
    history,
    `Move ${state.history.index} is deleted, with all after it.`,
  );
}

function edited(state: SessionState): SessionState {
  return revise({ ...state, isStarted: true, review: null });
}
