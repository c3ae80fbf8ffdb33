import type { GameDefinition } from '@gridgames/core';
import type { SetupValues, Trainer } from '@gridgames/session';
import { choose, type Dialogue } from '../menus/dialogue';
import { askFromMenu, PUZZLES, STATISTICS, storedGameChoices, UNFINISHED } from '../menus/main-menu';
import { askPuzzles } from '../menus/puzzles';
import { searchLatest } from '../storage/latest';
import { deleteStoredGame, readStoredGame, type StoredGame } from '../storage/library';
import type { GameStart } from '../storage/sessions';
import { gatherStatistics, statisticsLines } from '../storage/statistics';
import { Conversation } from './conversation';
import { playMatch } from './play-match';
import { solvePuzzles } from './puzzles';
import { askSetup } from './setup';

export const TETRIS_NEEDS_A_TERMINAL =
  'Tetris is played in real time, so it needs a terminal and has no line mode.';

const DELETE = { value: 'delete', label: 'Delete a game', about: 'Forget it, and its result' } as const;

async function converse(hold: (talk: Conversation) => Promise<void>, isBrief = false): Promise<void> {
  const talk = new Conversation(isBrief);
  try {
    await hold(talk);
  } finally {
    talk.close();
  }
}

async function play(talk: Conversation, start: GameStart | StoredGame | null | undefined): Promise<void> {
  if (start && start.kind !== 'tetris') await playMatch(start, talk);
}

export function playByLines(start: GameStart, isBrief: boolean): Promise<void> {
  return converse((talk) => play(talk, start), isBrief);
}

export function setUpByLines(game: GameDefinition, given: SetupValues, isBrief: boolean): Promise<void> {
  return converse(async (talk) => play(talk, await askSetup(talk, game, given)), isBrief);
}

async function puzzles(talk: Conversation, questions: Dialogue<() => Trainer>): Promise<void> {
  const start = await talk.hold(questions);
  if (start) await solvePuzzles(start(), talk);
}

export function puzzlesByLines(questions: Dialogue<() => Trainer>): Promise<void> {
  return converse((talk) => puzzles(talk, questions));
}

const isBoardGame = (stored: StoredGame) => stored.kind === 'board';

/** The path of a stored game's file. */
async function askStored(
  talk: Conversation,
  prompt: string,
  isWanted: (stored: StoredGame) => boolean,
): Promise<string | null> {
  const choices = storedGameChoices(console.error, isWanted);
  if (choices.length > 0) return talk.hold(choose(prompt, choices));
  talk.say('There are none.');
  return null;
}

async function askToDelete(talk: Conversation): Promise<void> {
  const path = await askStored(talk, 'Which would you like to delete?', () => true);
  if (!path || !/^\s*y(es)?\s*$/i.test((await talk.ask('Delete it for good? (yes or no)')) ?? '')) return;
  deleteStoredGame(path);
  talk.say('It is deleted.');
}

export function menuByLines(isBrief: boolean): Promise<void> {
  return converse(async (talk) => {
    const latest = [...searchLatest(console.error, isBoardGame)].at(-1);
    const chosen = await talk.hold(askFromMenu(latest, [PUZZLES, UNFINISHED, STATISTICS, DELETE]));
    switch (chosen) {
      case null:
      case 'quit':
        return;
      case 'continue':
        return play(talk, latest);
      case 'puzzles':
        return puzzles(talk, askPuzzles());
      case 'unfinished': {
        const path = await askStored(
          talk,
          'Which would you like to continue?',
          (stored) => stored.canContinue && isBoardGame(stored),
        );
        return play(talk, path ? readStoredGame(path) : null);
      }
      case 'statistics':
        return talk.say(...statisticsLines(gatherStatistics()));
      case 'delete':
        return askToDelete(talk);
      default:
        return play(talk, await askSetup(talk, chosen));
    }
  }, isBrief);
}
