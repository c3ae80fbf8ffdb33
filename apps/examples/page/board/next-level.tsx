import type { GameDefinition } from '@gridgames/core';
import { Button } from '@gridgames/react';
import { gameSetup, levelSuggestion, resultsOf } from '@gridgames/session';
import { storedGames } from './slots';
import { lastSetup, startGame } from './start-game';

function* results(game: GameDefinition) {
  for (const state of storedGames(game)) yield* resultsOf(state);
}

/** After a run of wins, the offer of a stronger opponent. */
export function NextLevel({ game }: { game: GameDefinition }) {
  const values = lastSetup(game);
  const suggestion = levelSuggestion(game, values, results(game));
  if (!suggestion) return null;
  const next = { ...values, level: String(suggestion.level) };
  return (
    <div className="suggestion">
      <p>{suggestion.text}</p>
      <Button onClick={async () => startGame(game, await gameSetup(game, next), next)}>Next level</Button>
    </div>
  );
}
