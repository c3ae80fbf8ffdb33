import { type ReactNode, useEffect, useState } from 'react';
import { askFromMenu, TETRIS, UNFINISHED } from '../../menus/main-menu';
import { askSetup } from '../../menus/setup';
import { askTetrisPlan } from '../../menus/tetris-plan';
import { searchLatest } from '../../storage/latest';
import type { StoredGame } from '../../storage/library';
import { settings } from '../../storage/settings';
import { gatherStatistics, statisticsLines } from '../../storage/statistics';
import { useOwned, useStore } from '../hooks';
import { TextScreen } from '../text-screen';
import { ContinuedGame, NewBoardGame, NewTetris, StoredGames } from './games';
import { errorLines, Questions } from './questions';
import { SettingsScreen } from './settings-screen';

const OTHER_ENTRIES = [
  UNFINISHED,
  { value: 'finished', label: 'Finished games', about: 'Replay and review them' },
  { value: 'statistics', label: 'Statistics', about: 'Records and high scores' },
  { value: 'settings', label: 'Settings', about: 'Looks, and the keys of Tetris' },
] as const;

/** So that the menu appears at once, and takes keys, however many files have to be read. */
const FILES_AT_A_TIME = 40;

/** The unfinished game that was played last, as far as is known yet. */
function useLatestGame(): { latest: StoredGame | undefined; errors: readonly string[] } {
  const [errors] = useState<string[]>([]);
  const search = useOwned(
    () => searchLatest((error) => errors.push(error)),
    (owned) => owned.return(),
  );
  function readOn(before: StoredGame | undefined) {
    let latest = before;
    for (let count = 0; count < FILES_AT_A_TIME; count++) {
      const step = search.next();
      if (step.done) return { latest, isDone: true };
      latest = step.value;
    }
    return { latest, isDone: false };
  }
  const [found, setFound] = useState(() => readOn(undefined));
  useEffect(() => {
    if (found.isDone) return;
    const timer = setTimeout(() => setFound(readOn(found.latest)));
    return () => clearTimeout(timer);
  });
  return { latest: found.latest, errors };
}

function Entries({
  onOpen,
  onBack,
  onQuit,
}: {
  onOpen(screen: ReactNode): void;
  onBack(): void;
  onQuit(): void;
}): ReactNode {
  const { latest, errors } = useLatestGame();
  const { warnings } = useStore(settings);
  return (
    <Questions
      key={latest?.file.path}
      title="gridgames"
      leaveName="quit"
      errors={[...warnings, ...errors]}
      dialogue={askFromMenu(latest, OTHER_ENTRIES)}
      onLeave={onQuit}
      onDone={(chosen) => {
        switch (chosen) {
          case 'quit':
            return onQuit();
          case 'continue':
            return onOpen(<ContinuedGame stored={latest!} onLeave={onBack} />);
          case 'unfinished':
          case 'finished':
            return onOpen(<StoredGames which={chosen} onLeave={onBack} />);
          case 'statistics': {
            const statistics = gatherStatistics();
            const text = [...errorLines(statistics.errors), ...statisticsLines(statistics)];
            return onOpen(<TextScreen title="Statistics" text={text} onLeave={onBack} />);
          }
          case 'settings':
            return onOpen(<SettingsScreen onLeave={onBack} />);
          case 'tetris':
            return onOpen(
              <Questions title={TETRIS.title} dialogue={askTetrisPlan()} onLeave={onBack}>
                {(plan) => <NewTetris plan={plan} onLeave={onBack} />}
              </Questions>,
            );
          default:
            return onOpen(<NewBoardGame game={chosen} questions={askSetup(chosen)} onLeave={onBack} />);
        }
      }}
    />
  );
}

export function MainMenu({ onQuit }: { onQuit: () => void }): ReactNode {
  const [screen, setScreen] = useState<ReactNode>(null);
  return screen ?? <Entries onOpen={setScreen} onBack={() => setScreen(null)} onQuit={onQuit} />;
}
