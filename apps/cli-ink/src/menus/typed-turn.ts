import { GameError } from '@gridgames/core';
import type { Session } from '@gridgames/session';
import { findChoice } from './dialogue';

/**
 * Plays what a person typed: a move, or in a Swap2 opening a choice, or the start of one.
 * @throws GameError
 */
export function playTyped(session: Session, text: string): void {
  const { position, opening, status } = session.state;
  if (status !== 'to-move' || !opening?.choices.length) {
    session.play(position.parseMove(text));
    return;
  }
  const choices = opening.choices.map((value) => ({ value, label: `${value} stones` }));
  const choice = findChoice(choices, text);
  if (!choice) throw new GameError('malformed', `Type ${opening.choices.join(' or ').replace('-', ' ')}.`);
  session.choose(choice.value);
}
