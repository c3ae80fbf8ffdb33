import { Activity, useEffect, useSyncExternalStore } from 'react';
import { BOARD_GAMES } from '../src/board-games';
import { BoardScreen } from './board/board-screen';
import icon from './icon.svg';
import { TetrisScreen } from './tetris/tetris-screen';

const SCREENS = [
  ...BOARD_GAMES.map((game) => ({
    hash: `#${game.id}`,
    title: game.title,
    content: <BoardScreen game={game} />,
  })),
  { hash: '#tetris', title: 'Tetris', content: <TetrisScreen /> },
];

function subscribeToHash(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function App() {
  const hash = useSyncExternalStore(subscribeToHash, () => location.hash);
  const shown = SCREENS.find((screen) => screen.hash === hash.toLowerCase()) ?? SCREENS[0]!;
  useEffect(() => {
    document.title = `${shown.title} · gridgames`;
  }, [shown]);

  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" width="28" height="28" /> gridgames
        </h1>
        <nav aria-label="Games">
          {SCREENS.map((screen) => (
            <a key={screen.hash} href={screen.hash} aria-current={screen === shown ? 'page' : undefined}>
              {screen.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {/* A hidden game keeps its state, while its effects (a search, a clock) are stopped. */}
        {SCREENS.map((screen) => (
          <Activity key={screen.hash} mode={screen === shown ? 'visible' : 'hidden'}>
            <section aria-label={screen.title}>{screen.content}</section>
          </Activity>
        ))}
      </main>
    </>
  );
}
