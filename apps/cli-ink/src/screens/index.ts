import type { TetrisOptions } from '@gridgames/tetris';
import type { Dialogue } from '../dialogue';
import type { BoardGame } from '../games/board-game';
import { askSetup, type MatchSetup } from '../match/setup';
import { askGame, TETRIS } from '../menu';
import { askMode } from '../tetris/modes';
import { TetrisScreen } from '../tetris/tetris-screen';
import { MatchScreen } from './match-screen';
import { showDialogue } from './question-screen';
import type { Shell } from './screen';
import { runScreens } from './terminal';

function openBoardGame(
  shell: Shell,
  game: BoardGame,
  questions: Dialogue<MatchSetup>,
  leave: () => void,
): void {
  const frame = { title: game.title, leave, leaveName: 'leave' };
  showDialogue(shell, frame, questions, (setup) => shell.show(new MatchScreen(shell, setup, leave)));
}

function openMenu(shell: Shell): void {
  const leave = () => openMenu(shell);
  showDialogue(
    shell,
    { title: 'gridgames', leave: () => shell.quit(), leaveName: 'quit' },
    askGame(),
    (game) => {
      if (game === 'quit') {
        shell.quit();
      } else if (game === 'tetris') {
        const frame = { title: TETRIS.title, leave, leaveName: 'leave' };
        showDialogue(shell, frame, askMode(), (mode) => shell.show(new TetrisScreen(shell, { mode }, leave)));
      } else {
        openBoardGame(shell, game, askSetup(game, game.rules.create(game.presets), {}), leave);
      }
    },
  );
}

export function showMenu(): Promise<void> {
  return runScreens(openMenu);
}

export function showBoardGame(game: BoardGame, questions: Dialogue<MatchSetup>): Promise<void> {
  return runScreens((shell) => openBoardGame(shell, game, questions, () => shell.quit()));
}

export function showTetris(options: TetrisOptions): Promise<void> {
  return runScreens((shell) => shell.show(new TetrisScreen(shell, options, () => shell.quit())));
}
