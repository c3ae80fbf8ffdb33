import { choose, type Dialogue } from '../menus/dialogue';
import { askFromMenu, storedGameChoices, UNFINISHED } from '../menus/main-menu';
import { askSetup } from '../menus/setup';
import { searchLatest } from '../storage/latest';
import { readStoredGame, type StoredGame } from '../storage/library';
import type { GameStart } from '../storage/sessions';
import { Conversation } from './conversation';
import { playMatch } from './play-match';

export const TETRIS_NEEDS_A_TERMINAL =
  'Tetris is played in real time, so it needs a terminal and has no line mode.';

async function converse(pick: (talk: Conversation) => Promise<GameStart | StoredGame | null>): Promise<void> {
  const talk = new Conversation();
  try {
    const start = await pick(talk);
    if (start && start.kind !== 'tetris') await playMatch(start, talk);
  } finally {
    talk.close();
  }
}

export function playByLines(questions: Dialogue<GameStart>): Promise<void> {
  return converse((talk) => talk.hold(questions));
}

const isBoardGame = (stored: StoredGame) => stored.kind === 'board';

async function askUnfinished(talk: Conversation): Promise<StoredGame | null> {
  const choices = storedGameChoices(console.error, (stored) => stored.canContinue && isBoardGame(stored));
  if (choices.length === 0) {
    talk.say('There are none.');
    return null;
  }
  const path = await talk.hold(choose('Which would you like to continue?', choices));
  return path ? readStoredGame(path) : null;
}

export function menuByLines(): Promise<void> {
  return converse(async (talk) => {
    const latest = [...searchLatest(console.error, isBoardGame)].at(-1);
    const chosen = await talk.hold(askFromMenu(latest, [UNFINISHED]));
    switch (chosen) {
      case null:
      case 'quit':
        return null;
      case 'tetris':
        throw new Error(TETRIS_NEEDS_A_TERMINAL);
      case 'continue':
        return latest!;
      case 'unfinished':
        return askUnfinished(talk);
      default:
        return talk.hold(askSetup(chosen));
    }
  });
}
