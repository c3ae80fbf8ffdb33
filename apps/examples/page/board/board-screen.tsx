import type { GameDefinition } from '@gridgames/core';
import { Board, useSession } from '@gridgames/react';
import type { SessionState } from '@gridgames/session';
import { type CSSProperties, useState } from 'react';
import { Button } from '../controls';
import { EarlierGames } from './earlier-games';
import { NewGameForm } from './new-game-form';
import { Status } from './status';
import { Timeline } from './timeline';
import { DEFAULT_SETTINGS, playersFor, type Settings, useGames } from './use-games';
import { useReplay } from './use-replay';
import './board.css';

export function BoardScreen({ game }: { game: GameDefinition }) {
  const { session, records, reopen } = useGames(game);
  const state = useSession(session);
  const replay = useReplay(session, state);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [refusal, setRefusal] = useState<{ state: SessionState; message: string } | null>(null);
  const { position, hint } = state;
  const canMove = state.status === 'to-move' && !replay.isReplaying;

  function changeSettings(next: Settings): void {
    setSettings(next);
    // While the person has made no move, there is no game to lose.
    if (state.isLive && !state.canUndo && !state.outcome) session.newGame({ players: playersFor(next) });
  }

  return (
    <div className="screen board-screen">
      <Status
        session={session}
        state={state}
        refusal={refusal?.state === state ? refusal.message : undefined}
      />
      <Board
        game={game}
        position={position}
        onMove={session.play}
        onIllegalMove={({ message }) => setRefusal({ state, message })}
        disabled={!canMove}
        marks={hint ? [hint.move] : []}
        announce={false}
        style={{ '--shape': position.grid.cols / position.grid.rows } as CSSProperties}
      />
      <div className="panel card">
        <div className="buttons">
          <Button onClick={session.hint} isEnabled={canMove}>
            Hint
          </Button>
          <Button onClick={session.undo} isEnabled={state.canUndo}>
            Undo
          </Button>
          <Button onClick={() => session.newGame({ players: playersFor(settings) })} isPrimary>
            New game
          </Button>
        </div>
        <Timeline session={session} state={state} replay={replay} />
        <NewGameForm state={state} settings={settings} onChange={changeSettings} />
        <EarlierGames game={game} records={records.filter(({ id }) => id !== state.id)} onOpen={reopen} />
      </div>
    </div>
  );
}
