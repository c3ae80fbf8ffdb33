import { Button, storedState, useStore } from '@gridgames/react';
import { useState } from 'react';
import { BOARD_GAMES } from '../../src/board-games';
import { FileButton } from '../file-button';
import { download } from '../files';
import { store } from '../store';
import { GameRow } from './game-row';
import { Records } from './records';
import { exportAll, importFiles } from './transfer';
import './games.css';

const PAGE = 20;

/** Every stored game, the records that follow from them, and export and import. */
export default function GamesScreen() {
  const { files } = useStore(store);
  const [shown, setShown] = useState(PAGE);
  const [report, setReport] = useState({ summary: '', errors: [] as string[] });
  return (
    <div className="games-screen">
      <div className="card panel">
        <h2>Records</h2>
        <Records games={files.flatMap((file) => storedState(BOARD_GAMES, file) ?? [])} />
      </div>
      <div className="card panel">
        <h2>Export and import</h2>
        <p className="note">
          Your games and settings are kept in this browser alone. An export is a zip of the terminal app's
          files, and Import takes such a zip or any of those files.
        </p>
        <div className="gridgames-row">
          <Button onClick={() => download('gridgames.zip', exportAll())}>Export all</Button>
          <FileButton multiple onChoose={async (chosen) => setReport(await importFiles(chosen))}>
            Import
          </FileButton>
        </div>
        <div role="status">
          <p>{report.summary}</p>
          <p className="problem">{report.errors.join('\n')}</p>
        </div>
      </div>
      <div className="card panel game-list">
        <h2>Games</h2>
        {files.length === 0 && <p className="note">Each game is kept here from its first move.</p>}
        <ul>
          {files.slice(0, shown).map((file) => (
            <GameRow key={file.name} file={file} />
          ))}
        </ul>
        {files.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
      </div>
    </div>
  );
}
