import { GameHistory } from '@gridgames/core';
import { Button } from '@gridgames/react';
import { exportFormats, exportGame, type SessionState } from '@gridgames/session';
import { useEffect, useState } from 'react';
import { Dialog } from '../dialog';
import { download } from '../files';
import { analysisHash, linkedGame } from './links';

/** Links to the game and to the position on show, and the game in each format that it has. */
export default function ShareDialog({ state, onClose }: { state: SessionState; onClose(): void }) {
  const { game, position } = state;
  const [formats, setFormats] = useState<readonly string[]>([]);
  const [format, setFormat] = useState('');
  const [text, setText] = useState('');
  const [news, setNews] = useState('');

  useEffect(() => {
    async function write(): Promise<void> {
      const all = await exportFormats(game);
      setFormats(all);
      setText(await exportGame(state, format || all[0]!));
    }
    write().catch((error) => {
      setText('');
      setNews(error.message);
    });
  }, [game, state, format]);

  async function copy(what: string, value: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setNews(`${what}: copied.`);
    } catch {
      setNews('The browser does not let this page copy. Select the text, and copy it yourself.');
    }
  }

  const links = {
    'Link to the game': linkedGame(state),
    'Link to the position': { history: GameHistory.from(game.rules.fromKey(position.key())) },
  };
  const chosen = format || formats[0];
  return (
    <Dialog title="Share" onClose={onClose}>
      {Object.entries(links).map(([label, linked]) => {
        const { href } = new URL(analysisHash(game, linked), location.href);
        return (
          <div key={label} className="with-button">
            <label className="gridgames-field">
              {label}
              <input readOnly value={href} onFocus={(event) => event.target.select()} />
            </label>
            <Button onClick={() => copy(label, href)} label={`Copy the ${label.toLowerCase()}`}>
              Copy
            </Button>
          </div>
        );
      })}
      <label className="gridgames-field">
        Format
        <select
          value={chosen}
          onChange={(event) => {
            setFormat(event.target.value);
            setNews('');
          }}
        >
          {formats.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
      <textarea readOnly rows={4} aria-label="The game as text" value={text} />
      <p role="status" className="note">
        {news}
      </p>
      <div className="gridgames-row">
        <Button
          onClick={() => download(`${game.id}.${extensionOf(chosen!)}`, text)}
          isEnabled={text !== ''}
          isPrimary
        >
          Download
        </Button>
        <Button onClick={() => copy('The game', text)} isEnabled={text !== ''}>
          Copy the text
        </Button>
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}

const extensionOf = (format: string) =>
  ['json', 'pgn', 'ggf', 'sgf', 'psq', 'obf'].includes(format) ? format : 'txt';
