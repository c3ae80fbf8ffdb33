import type { GameDefinition } from '@gridgames/core';
import { askSetup, type MatchSetup } from '../match/setup';
import type { Dialogue } from '../menus/dialogue';
import { askFromMenu, findLatest, TETRIS, UNFINISHED } from '../menus/main-menu';
import { askTetrisPlan, type TetrisPlan } from '../menus/tetris-plan';
import type { Recording } from '../storage/recordings';
import { type Settings, settings } from '../storage/settings';
import { gatherStatistics, statisticsLines } from '../storage/statistics';
import { runScreens } from './app';
import { MatchScreen } from './board/match-screen';
import { TextScreen } from './menus/help-screen';
import { faultLines, showDialogue } from './menus/question-screen';
import { continueGame, openRecordings, openSavedGames } from './menus/saved-games';
import { SettingsScreen } from './menus/settings-screen';
import type { Shell } from './screen';
import { TetrisScreen } from './tetris/tetris-screen';

/** What the command line asks to see first. */
export type Opening =
  | 'menu'
  | { readonly game: GameDefinition; readonly questions: Dialogue<MatchSetup> }
  | { readonly tetris: TetrisPlan }
  | { readonly recordings: readonly Recording[] };

const OTHER_ENTRIES = [
  UNFINISHED,
  { value: 'finished', label: 'Finished games', about: 'Replay and review them' },
  { value: 'statistics', label: 'Statistics', about: 'Records and high scores' },
  { value: 'settings', label: 'Settings', about: 'Looks, and the keys of Tetris' },
] as const;

function openBoardGame(
  shell: Shell,
  game: GameDefinition,
  questions: Dialogue<MatchSetup>,
  leave: () => void,
): void {
  showDialogue(shell, { title: game.title, leave }, questions, (setup) =>
    shell.show(new MatchScreen(shell, setup, leave)),
  );
}

function openMenu(shell: Shell): void {
  const leave = () => {
    // The screen that is left saves as it closes, and the menu must see that.
    shell.closeAll();
    openMenu(shell);
  };
  const faults = settings.fault ? [settings.fault] : [];
  const latest = findLatest((fault) => faults.push(fault));
  const frame = { title: 'gridgames', leave: () => shell.quit(), leaveName: 'quit', faults };
  showDialogue(shell, frame, askFromMenu(latest, OTHER_ENTRIES), (chosen) => {
    switch (chosen) {
      case 'quit':
        return shell.quit();
      case 'continue':
        return continueGame(shell, latest!, leave);
      case 'unfinished':
      case 'finished':
        return openSavedGames(shell, chosen, leave);
      case 'statistics': {
        const statistics = gatherStatistics();
        return shell.show(
          new TextScreen(
            'Statistics',
            [...faultLines(statistics.faults), ...statisticsLines(statistics)],
            leave,
          ),
        );
      }
      case 'settings':
        return shell.show(new SettingsScreen(leave));
      case 'tetris':
        return showDialogue(shell, { title: TETRIS.title, leave }, askTetrisPlan(), (plan) =>
          shell.show(new TetrisScreen(shell, { plan }, leave)),
        );
      default:
        return openBoardGame(shell, chosen, askSetup(chosen, chosen.rules.create(chosen.presets), {}), leave);
    }
  });
}

export function showScreens(opening: Opening, overrides: Partial<Settings>): Promise<void> {
  settings.load(overrides);
  return runScreens((shell) => {
    const quit = () => shell.quit();
    if (opening === 'menu') openMenu(shell);
    else if ('game' in opening) openBoardGame(shell, opening.game, opening.questions, quit);
    else if ('tetris' in opening) shell.show(new TetrisScreen(shell, { plan: opening.tetris }, quit));
    else openRecordings(shell, opening.recordings, quit);
  });
}
