import { Board, Button, type StoredFile, storedState } from '@gridgames/react';
import { readSession, type SessionState, summaryText } from '@gridgames/session';
import { useState } from 'react';
import { BOARD_GAMES } from '../../src/board-games';
import { boardOf, slotFor } from '../board/slots';
import { download } from '../files';
import icon from '../icon.svg';
import { store } from '../store';
import { tetrisSummary } from '../tetris/stored';

function describe({ data }: StoredFile, state: SessionState | null): [title: string, summary: string] {
  try {
    if (data.kind === 'tetris') return ['Tetris', tetrisSummary(data)];
    const read = state ?? readSession(BOARD_GAMES, data);
    return [read.game.title, summaryText(read)];
  } catch (error) {
    return ['Cannot be read', (error as Error).message];
  }
}

function open(file: StoredFile, state: SessionState, mode = ''): void {
  const board = boardOf(state);
  slotFor(state.game, board).open(file);
  location.assign(`#${state.game.id}${board === 'analysis' ? '/analysis' : mode}`);
}

export function GameRow({ file }: { file: StoredFile }) {
  const [isAsking, setIsAsking] = useState(false);
  const state = storedState(BOARD_GAMES, file);
  const [title, summary] = describe(file, state);
  const canContinue = state && !state.isAnalysisBoard && (!state.outcome || state.matchGoesOn);
  return (
    <li>
      <div className="thumbnail" aria-hidden="true">
        {state ? (
          <Board
            game={state.game}
            position={state.final}
            coordinates={false}
            legalMoves={false}
            announce={false}
          />
        ) : (
          <img src={icon} alt="" />
        )}
      </div>
      <div>
        <h3>{title}</h3>
        <p>{summary}</p>
        {file.savedAt > 0 && (
          <p className="note">
            {new Date(file.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
          </p>
        )}
      </div>
      <div className="gridgames-row">
        {state && !isAsking && (
          <Button onClick={() => open(file, state)}>{canContinue ? 'Continue' : 'Open'}</Button>
        )}
        {state?.outcome && !state.isAnalysisBoard && !isAsking && (
          <Button onClick={() => open(file, state, '/review')}>Review</Button>
        )}
        {isAsking ? (
          <Button onClick={() => store.remove(file.name)} isPrimary>
            Delete for good
          </Button>
        ) : (
          <Button onClick={() => download(file.name, file.text)}>Export</Button>
        )}
        <Button onClick={() => setIsAsking(!isAsking)}>{isAsking ? 'Keep' : 'Delete'}</Button>
      </div>
    </li>
  );
}
