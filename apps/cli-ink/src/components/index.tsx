import type { GameDefinition } from '@gridgames/core';
import type { SetupValues, Trainer } from '@gridgames/session';
import type { TetrisPlan } from '@gridgames/tetris/session';
import type { ReactNode } from 'react';
import type { Dialogue } from '../menus/dialogue';
import type { Recording } from '../storage/recordings';
import type { GameStart } from '../storage/sessions';
import { type Settings, settings } from '../storage/settings';
import { runScreens } from './app';
import { MatchScreen } from './board/match-screen';
import { useHost } from './hooks';
import { NewTetris, Puzzles, Recordings } from './menus/games';
import { MainMenu } from './menus/main-menu';
import { SetupScreen } from './menus/setup-screen';

/** What the command line asks to see first. */
export type Opening =
  | { readonly kind: 'menu' }
  | { readonly kind: 'setup'; readonly game: GameDefinition; readonly values: SetupValues }
  | { readonly kind: 'board'; readonly start: GameStart }
  | { readonly kind: 'puzzles'; readonly questions: Dialogue<() => Trainer> }
  | { readonly kind: 'tetris'; readonly plan: TetrisPlan }
  | { readonly kind: 'replay'; readonly recordings: readonly Recording[] };

function FirstScreen({ opening }: { opening: Opening }): ReactNode {
  const host = useHost();
  const quit = () => host.quit();
  switch (opening.kind) {
    case 'menu':
      return <MainMenu onQuit={quit} />;
    case 'board':
      return <MatchScreen start={opening.start} onLeave={quit} />;
    case 'setup':
      return <SetupScreen game={opening.game} given={opening.values} onLeave={quit} />;
    case 'puzzles':
      return <Puzzles questions={opening.questions} onLeave={quit} />;
    case 'tetris':
      return <NewTetris plan={opening.plan} onLeave={quit} />;
    case 'replay':
      return <Recordings recordings={opening.recordings} onLeave={quit} />;
  }
}

export function showScreens(opening: Opening, overrides: Partial<Settings>): Promise<void> {
  settings.load(overrides);
  return runScreens(<FirstScreen opening={opening} />);
}
