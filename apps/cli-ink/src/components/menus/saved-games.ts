import { Replay } from '@gridgames/tetris';
import { choose } from '../../menus/dialogue';
import { storedGameChoices } from '../../menus/main-menu';
import { inFile } from '../../storage/files';
import { readStoredGame, type StoredGame } from '../../storage/library';
import { type BoardRecording, type Recording, recordingOf } from '../../storage/recordings';
import { printable } from '../../text';
import { MatchScreen } from '../board/match-screen';
import { BoardReplayScreen } from '../board/replay-screen';
import type { Shell } from '../screen';
import { TetrisReplayScreen } from '../tetris/replay-screen';
import { TetrisScreen } from '../tetris/tetris-screen';
import { TextScreen } from './help-screen';
import { faultLines, showDialogue } from './question-screen';

export function continueGame(shell: Shell, stored: StoredGame, leave: () => void): void {
  const { origin } = stored;
  shell.show(
    'setup' in stored
      ? new MatchScreen(shell, stored.setup, leave, origin)
      : new TetrisScreen(shell, { record: stored.tetris, origin }, leave),
  );
}

function openReplay(shell: Shell, recording: Recording, leave: () => void): void {
  shell.show(
    recording instanceof Replay
      ? new TetrisReplayScreen(shell, recording, leave)
      : new BoardReplayScreen(shell, recording, leave),
  );
}

/** Replays the one game of a file, or lists its several. */
export function openRecordings(shell: Shell, recordings: readonly Recording[], leave: () => void): void {
  if (recordings.length === 1) {
    openReplay(shell, recordings[0]!, leave);
    return;
  }
  const choices = (recordings as BoardRecording[]).map(({ game, players, position }, index) => {
    const tally = game.tally?.(position);
    return {
      value: String(index),
      label: `${players[1].name} v ${players[2].name}`,
      about: tally && `${tally[1]}-${tally[2]}`,
    };
  });
  const list = (usual?: string) =>
    showDialogue(
      shell,
      { title: 'Replay', leave, leaveName: 'quit' },
      choose('Which game?', choices, usual),
      (value) => openReplay(shell, recordings[Number(value)]!, () => list(value)),
    );
  list();
}

/** Lists the games that can be continued, or those that can be replayed. */
export function openSavedGames(shell: Shell, which: 'unfinished' | 'finished', leave: () => void): void {
  const faults: string[] = [];
  const choices = storedGameChoices(
    (fault) => faults.push(fault),
    (stored) => (which === 'finished' ? stored.isFinished : stored.canContinue),
  );
  const title = which === 'finished' ? 'Finished games' : 'Unfinished games';
  if (choices.length === 0) {
    shell.show(new TextScreen(title, ['There are none yet.', ...faultLines(faults)], leave));
    return;
  }

  const prompt =
    which === 'finished' ? 'Which would you like to replay?' : 'Which would you like to continue?';
  const list = (usual?: string) =>
    showDialogue(shell, { title, leave, faults }, choose(prompt, choices, usual), open);
  const open = (path: string) => {
    try {
      const stored = readStoredGame(path);
      if (which === 'finished') openReplay(shell, recordingOf(stored), () => list(path));
      else continueGame(shell, stored, leave);
    } catch (error) {
      // It has changed since the list was made.
      faults.unshift(printable(inFile(path, error as Error)));
      list(path);
    }
  };
  list();
}
