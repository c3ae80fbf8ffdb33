import { REFUSALS, type Session } from '@gridgames/session';
import type { Key } from '../../terminal/keys';

/** The keys that move about a game, each with what to say if it cannot. Letters and digits type moves, so these are signs. */
export const NAVIGATION: Readonly<Record<Key, readonly [(session: Session) => boolean, string?]>> = {
  '<': [(session) => session.undo(), REFUSALS.undo],
  '>': [(session) => session.redo(), REFUSALS.redo],
  '[': [(session) => session.goTo(session.state.history.index - 1)],
  ']': [(session) => session.goTo(session.state.history.index + 1)],
  home: [(session) => session.goTo(0)],
  end: [(session) => session.goTo(Infinity)],
  '{': [(session) => session.switchLine(-1), REFUSALS.switchLine],
  '}': [(session) => session.switchLine(1), REFUSALS.switchLine],
  '^': [(session) => session.returnToGame()],
};

export const BOARD_NOTES = [
  'The cursor, the last move and the winning line are tinted; without colour they',
  'have [ ], ( ) and * *. + is a legal square, ! a forbidden one, ✓ a better move.',
];
