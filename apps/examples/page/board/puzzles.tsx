import type { GameDefinition } from '@gridgames/core';
import { Button, Puzzle } from '@gridgames/react';
import { DIFFICULTIES, startPuzzles, type Trainer } from '@gridgames/session';
import { useEffect, useState } from 'react';
import { store } from '../store';
import { analysisHash } from './links';
import { storedGames } from './slots';

const SETS = [
  { id: 'daily', title: 'Daily', options: { kind: 'daily' } as const },
  { id: 'mine', title: 'My mistakes', options: { kind: 'mine' } as const },
  ...DIFFICULTIES.map(({ value: difficulty, label }) => ({
    id: difficulty,
    title: label,
    options: { kind: 'endless', difficulty } as const,
  })),
];

export default function Puzzles({ game, query }: { game: GameDefinition; query: string }) {
  const set = SETS.find(({ id }) => id === query.toLowerCase()) ?? SETS[0]!;
  const [trainer, setTrainer] = useState<Trainer | null>(null);
  useEffect(() => {
    const started = startPuzzles(game, {
      ...set.options,
      profile: store.profile,
      games: () => storedGames(game),
    });
    setTrainer(started);
    return started.dispose;
  }, [game, set]);

  if (!trainer) return null;
  const sets = (
    <nav aria-label="Puzzles" className="segments">
      {SETS.map(({ id, title }) => (
        <a key={id} href={`#${game.id}/puzzles?${id}`} aria-current={id === set.id ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
  function analyse(): void {
    const { history } = trainer!.state;
    if (history) location.assign(analysisHash(game, { history }));
  }
  return <Puzzle trainer={trainer} heading={sets} whenSolved={<Button onClick={analyse}>Analyse</Button>} />;
}
