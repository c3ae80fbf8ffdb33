// What the commands share.
import { type Aid, type History, type SessionEvent, type SessionState, update } from '../state';

/** Marks a change that the store must have. */
export function revise(state: SessionState): SessionState {
  return { ...state, revision: state.revision + 1 };
}

export function addAid(state: SessionState, aid: Aid): SessionState {
  if (state.outcome || state.isAnalysisBoard || state.aids.includes(aid)) return state;
  return revise({ ...state, aids: [...state.aids, aid] });
}

export function tell(state: SessionState, kind: SessionEvent['kind'], text: string): SessionState {
  return { ...state, events: [...state.events, { kind, text, position: state.position }] };
}

/** Puts a place on show, and drops what was only true of the one before. */
export function show(state: SessionState, history: History, live = state.live): SessionState {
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
