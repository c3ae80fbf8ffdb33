import type { GameDefinition } from '@gridgames/core';
import { Button } from '@gridgames/react';
import { type OpenedGame, openText } from '@gridgames/session';
import { useState } from 'react';
import { BOARD_GAMES } from '../../src/board-games';
import { Dialog } from '../dialog';
import { FileButton } from '../file-button';
import { readText } from '../files';
import { analysisHash } from './links';

const OWN_LINK = /^[^\s#]*(#[\w-]+\/analysis\?\S+)$/;

/** Opens pasted text or a file on the analysis board of whichever game it is. */
export function OpenDialog({ game, onClose }: { game: GameDefinition; onClose(): void }) {
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  const [found, setFound] = useState<readonly OpenedGame[]>([]);

  function goTo(hash: string): void {
    location.assign(hash);
    onClose();
  }

  const show = (opened: OpenedGame) =>
    goTo(analysisHash(opened.game, { history: opened.from, names: namesOf(opened) }));

  async function open(read: () => Promise<string> | string): Promise<void> {
    setFound([]);
    try {
      const given = await read();
      const link = OWN_LINK.exec(given.trim());
      if (link) return goTo(link[1]!);
      const games = await openText(BOARD_GAMES, given, { game });
      setError('');
      if (games.length === 1) show(games[0]!);
      else setFound(games);
    } catch (error) {
      setError((error as Error).message);
    }
  }

  return (
    <Dialog title="Open a position or a game" onClose={onClose}>
      <label className="gridgames-field">
        Moves, a board, a link or the text of a file
        <textarea
          rows={6}
          value={text}
          placeholder={game.sampleMoves}
          spellCheck={false}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {error && (
        <p role="alert" className="problem">
          {error}
        </p>
      )}
      {found.length > 0 && (
        <fieldset className="found">
          <legend>It has {found.length} games. Choose one:</legend>
          {found.map((opened, index) => (
            <Button key={index} onClick={() => show(opened)}>
              {index + 1}. {namesOf(opened)?.join(' v ') ?? opened.game.title}, {opened.from.moves.length}{' '}
              moves
            </Button>
          ))}
        </fieldset>
      )}
      <div className="gridgames-row">
        <Button onClick={() => open(() => text)} isPrimary>
          Open the text
        </Button>
        <FileButton onChoose={([file]) => file && open(() => readText(file))}>Open a file</FileButton>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

function namesOf({ players }: OpenedGame) {
  const [first, second] = [players[0].name, players[1].name];
  return first && second ? ([first, second] as const) : undefined;
}
