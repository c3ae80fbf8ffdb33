import type { Dialogue } from '../dialogue';
import { askSetup, type MatchSetup } from '../match/setup';
import { askFromMenu, findLatest } from '../menu';
import { Conversation } from './conversation';
import { playMatch } from './play-match';

export const TETRIS_NEEDS_A_TERMINAL =
  'Tetris is played in real time, so it needs a terminal and has no line mode.';

async function converse(run: (talk: Conversation) => Promise<void>): Promise<void> {
  const talk = new Conversation();
  try {
    await run(talk);
  } finally {
    talk.close();
  }
}

async function askAndPlay(talk: Conversation, questions: Dialogue<MatchSetup>): Promise<void> {
  const setup = await talk.hold(questions);
  if (setup) await playMatch(setup, talk);
}

export function playByLines(questions: Dialogue<MatchSetup>): Promise<void> {
  return converse((talk) => askAndPlay(talk, questions));
}

export function menuByLines(): Promise<void> {
  return converse(async (talk) => {
    const latest = findLatest(console.error, (stored) => 'setup' in stored);
    const chosen = await talk.hold(askFromMenu(latest, []));
    if (chosen === 'tetris') throw new Error(TETRIS_NEEDS_A_TERMINAL);
    if (chosen === 'continue' && latest && 'setup' in latest)
      await playMatch(latest.setup, talk, latest.origin);
    else if (chosen && typeof chosen === 'object')
      await askAndPlay(talk, askSetup(chosen, chosen.rules.create(chosen.presets), {}));
  });
}
