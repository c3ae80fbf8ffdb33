import { useStore } from '@gridgames/react';
import { lazy, useEffect, useRef } from 'react';
import { BOARD_GAMES, findGame } from '../src/board-games';
import { BoardScreen } from './board/board-screen';
import icon from './icon.svg';
import { Loading } from './loading';
import { useRoute } from './route';
import { store } from './store';

const TetrisScreen = lazy(async () => ({ default: (await import('./tetris/tetris-screen')).TetrisScreen }));
const GamesScreen = lazy(() => import('./games/games-screen'));

const GAMES = [...BOARD_GAMES, { id: 'tetris', title: 'Tetris' }];
const MY_GAMES = { id: 'games', title: 'My games' };

export function App() {
  const { screen, mode, query } = useRoute();
  const { error } = useStore(store);
  const shown = findGame(screen) ?? [...GAMES, MY_GAMES].find(({ id }) => id === screen) ?? GAMES[0]!;
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${shown.title} · gridgames`;
    // On a phone the row of games scrolls, and must show this one whichever way up the phone is.
    const row = nav.current!;
    const observer = new ResizeObserver(() => {
      const link = row.querySelector<HTMLElement>('[aria-current]');
      if (link) row.scrollLeft = link.offsetLeft - row.offsetLeft - (row.clientWidth - link.clientWidth) / 2;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [shown]);

  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" width="26" height="26" /> <span>gridgames</span>
        </h1>
        <nav aria-label="Games" ref={nav}>
          {GAMES.map((each) => (
            <a key={each.id} href={`#${each.id}`} aria-current={each === shown ? 'page' : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
        <a href="#games" className="my-games" aria-current={shown === MY_GAMES ? 'page' : undefined}>
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 6h6l2 3h10v10H3z" />
          </svg>{' '}
          <span>My games</span>
        </a>
      </header>
      <main>
        <section key={shown.id} aria-label={shown.title}>
          <Loading>
            {'rules' in shown && <BoardScreen game={shown} mode={mode} query={query} />}
            {shown.id === 'tetris' && <TetrisScreen />}
            {shown.id === 'games' && <GamesScreen />}
          </Loading>
        </section>
        {error && (
          <p role="alert" className="problem">
            {error}
          </p>
        )}
      </main>
    </>
  );
}
