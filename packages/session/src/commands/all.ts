import type { SessionState } from '../state';

/** A pure step from one state to the next. One that has nothing to do returns the state that it was given. */
export type Command = (state: SessionState) => SessionState;

export * from './endings';
export * from './moves';
export * from './navigation';
export * from './searches';
