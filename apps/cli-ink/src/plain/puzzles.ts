import { isGameError } from '@gridgames/core';
import type { Trainer } from '@gridgames/session';
import { printable } from '../text';
import { boardLines, describeOnRequest } from './boards';
import type { Conversation } from './conversation';

/** Asks for moves until the puzzle is solved or given up. Whether to go on to another. */
async function solve(trainer: Trainer, talk: Conversation): Promise<boolean> {
  const { game, pieces, title, messages } = trainer.state;
  const position = trainer.state.position!;
  const shown = { game, seats: { 1: { piece: pieces[1] }, 2: { piece: pieces[2] } } };
  talk.say('', `${game.title}: ${title}`, ...boardLines(shown, position), ...messages);
  while (trainer.state.status === 'trying') {
    const answer = await talk.ask('Your move, or board, answer, next or quit:');
    const word = answer?.trim().toLowerCase() ?? 'quit';
    if (word === 'quit' || word === 'exit') return false;
    if (word === 'next') return true;
    try {
      const description = describeOnRequest(shown, position, word);
      if (description) talk.say(...description);
      if (description || !word) continue;
      if (word === 'answer') trainer.reveal();
      else trainer.play(position.parseMove(word));
      await trainer.idle();
      talk.say(...trainer.state.messages.map(printable));
      if ((trainer.state.status as string) === 'wrong') trainer.retry();
    } catch (error) {
      if (!isGameError(error)) throw error;
      talk.say(error.message);
    }
  }
  return true;
}

export async function solvePuzzles(trainer: Trainer, talk: Conversation): Promise<void> {
  try {
    do {
      await trainer.idle();
      const { status, messages } = trainer.state;
      if (status === 'failed') throw new Error(printable(messages.join(' ')));
      if (status === 'empty') return talk.say(...messages);
    } while ((await solve(trainer, talk)) && trainer.next());
  } finally {
    trainer.dispose();
  }
}
