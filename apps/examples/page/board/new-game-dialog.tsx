import type { GameDefinition } from '@gridgames/core';
import { Button, SetupForm } from '@gridgames/react';
import { Dialog } from '../dialog';
import { lastSetup, startGame } from './start-game';

export function NewGameDialog({ game, onClose }: { game: GameDefinition; onClose(): void }) {
  return (
    <Dialog title={`New game of ${game.title}`} onClose={onClose}>
      <SetupForm
        game={game}
        defaultValues={lastSetup(game)}
        onStart={(setup, values) => {
          startGame(game, setup, values);
          onClose();
        }}
      >
        <Button onClick={onClose}>Cancel</Button>
      </SetupForm>
    </Dialog>
  );
}
