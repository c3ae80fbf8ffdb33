// What is asked of the engine, what it answers, and what fails.
import { type Failure, hasFailed, type SessionState, update } from '../state';
import { addAid, tell } from './steps';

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
  if (state.status === 'over' || state.status === 'thinking' || state.opening || state.isHintPending)
    return state;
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
