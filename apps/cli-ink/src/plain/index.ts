import { askSetup, type MatchSetup } from '../match/setup';
import { choose, type Dialogue } from '../menus/dialogue';
import { askFromMenu, findLatest, storedGameChoices, UNFINISHED } from '../menus/main-menu';
import { readStoredGame, type StoredGame } from '../storage/library';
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

const isBoardGame = (stored: StoredGame) => 'setup' in stored;

async function askUnfinished(talk: Conversation): Promise<StoredGame | null> {
  const choices = storedGameChoices(console.error, (stored) => stored.canContinue && isBoardGame(stored));
  if (choices.length === 0) talk.say('There are none.');
  const path =
    choices.length > 0 ? await talk.hold(choose('Which would you like to continue?', choices)) : null;
  return path ? readStoredGame(path) : null;
}

export function menuByLines(): Promise<void> {
  return converse(async (talk) => {
    const latest = findLatest(console.error, isBoardGame);
    const chosen = await talk.hold(askFromMenu(latest, [UNFINISHED]));
    if (chosen === 'tetris') throw new Error(TETRIS_NEEDS_A_TERMINAL);
    const stored =
      chosen === 'continue' ? latest : chosen === 'unfinished' ? await askUnfinished(talk) : null;
    if (stored && 'setup' in stored) await playMatch(stored.setup, talk, stored.origin);
    else if (chosen && typeof chosen === 'object')
      await askAndPlay(talk, askSetup(chosen, chosen.rules.create(chosen.presets), {}));
  });
}
