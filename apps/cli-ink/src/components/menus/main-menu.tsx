import { type ReactNode, useEffect, useState } from 'react';
import { askFromMenu, PUZZLES, STATISTICS, TETRIS, UNFINISHED } from '../../menus/main-menu';
import { askPuzzles } from '../../menus/puzzles';
import { askTetrisPlan } from '../../menus/tetris-plan';
import { searchLatest } from '../../storage/latest';
import type { StoredGame } from '../../storage/library';
import { settings } from '../../storage/settings';
import { gatherStatistics, statisticsLines } from '../../storage/statistics';
import { useOwned, useStore } from '../hooks';
import { TextScreen } from '../text-screen';
import { AnalysisBoards, ContinuedGame, NewTetris, Puzzles, StoredGames } from './games';
import { errorLines, Questions } from './questions';
import { SettingsScreen } from './settings-screen';
import { CustomTetris, SetupScreen } from './setup-screen';

const OTHER_ENTRIES = [
  { value: TETRIS.id, label: TETRIS.title, about: TETRIS.summary },
  PUZZLES,
  { value: 'analysis', label: 'Analysis board', about: 'Try moves out, or open a position or a file' },
  UNFINISHED,
  { value: 'finished', label: 'Finished games', about: 'Replay, review or delete them' },
  STATISTICS,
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
          case 'puzzles':
            return onOpen(<Puzzles questions={askPuzzles()} onLeave={onBack} />);
          case 'analysis':
            return onOpen(<AnalysisBoards onLeave={onBack} />);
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
                {(plan) =>
                  plan === 'custom' ? (
                    <CustomTetris onLeave={onBack} />
                  ) : (
                    <NewTetris plan={plan} onLeave={onBack} />
                  )
                }
              </Questions>,
            );
          default:
            return onOpen(<SetupScreen game={chosen} onLeave={onBack} />);
        }
      }}
    />
  );
}

export function MainMenu({ onQuit }: { onQuit: () => void }): ReactNode {
  const [screen, setScreen] = useState<ReactNode>(null);
  return screen ?? <Entries onOpen={setScreen} onBack={() => setScreen(null)} onQuit={onQuit} />;
}
