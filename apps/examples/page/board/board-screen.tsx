import type { GameDefinition } from '@gridgames/core';
import { lazy } from 'react';
import { Loading } from '../loading';
import { Play } from './play';
import './board.css';

const MODES = [
  { id: '', title: 'Play', Screen: Play },
  { id: 'review', title: 'Review', Screen: lazy(() => import('./review')) },
  { id: 'puzzles', title: 'Puzzles', Screen: lazy(() => import('./puzzles')) },
  { id: 'analysis', title: 'Analysis', Screen: lazy(() => import('./analysis')) },
];

interface ModeProps {
  game: GameDefinition;
  /** What follows the "?" in the address. */
  query: string;
}

export function BoardScreen({ game, mode, query }: ModeProps & { mode: string }) {
  const shown = MODES.find(({ id }) => id === mode) ?? MODES[0]!;
  return (
    <div className="board-screen">
      <nav aria-label={game.title} className="tabs">
        {MODES.map(({ id, title }) => (
          <a
            key={id}
            href={`#${game.id}${id && `/${id}`}`}
            aria-current={id === shown.id ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <Loading key={shown.id}>
        <shown.Screen game={game} query={query} />
      </Loading>
    </div>
  );
}
