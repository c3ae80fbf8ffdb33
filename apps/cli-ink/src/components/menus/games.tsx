// The ways into a game: a new one, a stored one, or a replay.
import type { OpenedGame, Trainer } from '@gridgames/session';
import { Replay } from '@gridgames/tetris';
import type { TetrisPlan } from '@gridgames/tetris/session';
import { type ReactNode, useState } from 'react';
import { BOARD_GAMES } from '../../games';
import { type Choice, choose, type Dialogue } from '../../menus/dialogue';
import { storedGameChoices } from '../../menus/main-menu';
import { openGame } from '../../storage/exchange';
import { onFile } from '../../storage/files';
import {
  deleteStoredGame,
  readStoredGame,
  type StoredBoardGame,
  type StoredGame,
} from '../../storage/library';
import { type BoardRecording, type Recording, recordingOf } from '../../storage/recordings';
import { printable } from '../../text';
import { AnalysisScreen, OpenPrompt } from '../board/analysis-screen';
import { MatchScreen } from '../board/match-screen';
import { ReplayScreen } from '../board/replay-screen';
import { TrainerScreen } from '../board/trainer-screen';
import { TetrisGame, TetrisReplay } from '../tetris';
import { TextScreen } from '../text-screen';
import { errorLines, Questions } from './questions';

interface Leaves {
  readonly onLeave: () => void;
}

export function Puzzles({ questions, onLeave }: Leaves & { questions: Dialogue<() => Trainer> }): ReactNode {
  return (
    <Questions title="Puzzles" dialogue={questions} onLeave={onLeave}>
      {(start) => <TrainerScreen start={start} onLeave={onLeave} />}
    </Questions>
  );
}

export function NewTetris({ plan, onLeave }: Leaves & { plan: TetrisPlan }): ReactNode {
  return <TetrisGame start={{ kind: 'new', plan }} onLeave={onLeave} />;
}

export function ContinuedGame({ stored, onLeave }: Leaves & { stored: StoredGame }): ReactNode {
  if (stored.kind === 'board') return <MatchScreen start={stored} onLeave={onLeave} />;
  return (
    <TetrisGame start={{ kind: 'resumed', session: stored.tetris, file: stored.file }} onLeave={onLeave} />
  );
}

function AnyReplay({ recording, onLeave }: Leaves & { recording: Recording }): ReactNode {
  if (!(recording instanceof Replay)) return <ReplayScreen recording={recording} onLeave={onLeave} />;
  return <TetrisReplay replay={recording} onLeave={onLeave} />;
}

interface ListProps extends Leaves {
  readonly title: string;
  readonly prompt: string;
  readonly choices: readonly Choice[];
  readonly leaveName?: string;
  readonly errors?: readonly string[];
  /** Whether a choice is a stored game's path, and so can be deleted. */
  readonly isStored?: (value: string) => boolean;
  /** The screen for a choice, from which `back` returns to the list. If it throws, the list says why. */
  readonly open: (value: string, back: () => void) => ReactNode;
}

function GameList({ prompt, choices: all, open, isStored, errors = [], ...frame }: ListProps): ReactNode {
  const [shown, setShown] = useState<{ visits: number; value?: string; screen?: ReactNode; error?: string }>({
    visits: 0,
  });
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const choices = all.filter(({ value }) => !deleted.includes(value));

  /** Comes back to the list at a choice, with the screen that `action` gives on top. */
  function visit(value: string | undefined, action: (back: () => void) => ReactNode): void {
    const list = { visits: shown.visits + 1, value };
    try {
      setShown({ ...list, screen: action(() => setShown(list)) });
    } catch (error) {
      // The file has changed since the list was made.
      setShown({ ...list, error: printable((error as Error).message) });
    }
  }
  function remove(path: string): void {
    const index = choices.findIndex(({ value }) => value === path);
    visit((choices[index + 1] ?? choices[index - 1])?.value, () => {
      deleteStoredGame(path);
      setDeleted([...deleted, path]);
      return null;
    });
  }

  if (shown.screen) return shown.screen;
  if (choices.length === 0)
    return (
      <TextScreen
        title={frame.title}
        text={['There are none yet.', ...errorLines(errors)]}
        onLeave={frame.onLeave}
      />
    );
  return (
    <Questions
      key={shown.visits}
      {...frame}
      errors={shown.error ? [shown.error, ...errors] : errors}
      deleting={isStored && { can: isStored, run: remove }}
      dialogue={choose(prompt, choices, shown.value)}
      onDone={(value) => visit(value, (back) => onFile(value, () => open(value, back)))}
    />
  );
}

function useStoredChoices(isWanted: (stored: StoredGame) => boolean): {
  choices: Choice[];
  errors: string[];
} {
  return useState(() => {
    const errors: string[] = [];
    return { errors, choices: storedGameChoices((error) => errors.push(error), isWanted) };
  })[0];
}

/** Replays the one game of a file, or lists its several. */
export function Recordings({
  recordings,
  onLeave,
}: Leaves & { recordings: readonly Recording[] }): ReactNode {
  if (recordings.length === 1) return <AnyReplay recording={recordings[0]!} onLeave={onLeave} />;
  const choices = (recordings as BoardRecording[]).map(({ game, seats, final }, index) => {
    const tally = game.tally?.(final);
    return {
      value: String(index),
      label: `${seats[1].name} v ${seats[2].name}`,
      about: tally && `${tally[1]}-${tally[2]}`,
    };
  });
  const open = (index: string, back: () => void) => (
    <AnyReplay recording={recordings[Number(index)]!} onLeave={back} />
  );
  return (
    <GameList
      title="Replay"
      prompt="Which game?"
      choices={choices}
      open={open}
      leaveName="quit"
      onLeave={onLeave}
    />
  );
}

const LISTS = {
  finished: { title: 'Finished games', prompt: 'Which would you like to replay?' },
  unfinished: { title: 'Unfinished games', prompt: 'Which would you like to continue?' },
} as const;

/** Lists the games that can be continued, or those that can be replayed. */
export function StoredGames({ which, onLeave }: Leaves & { which: keyof typeof LISTS }): ReactNode {
  const { choices, errors } = useStoredChoices((stored) =>
    which === 'finished' ? stored.isFinished : stored.canContinue,
  );
  function open(path: string, back: () => void): ReactNode {
    const stored = readStoredGame(path);
    if (which === 'finished') return <AnyReplay recording={recordingOf(stored)} onLeave={back} />;
    return <ContinuedGame stored={stored} onLeave={onLeave} />;
  }
  return (
    <GameList
      {...LISTS[which]}
      choices={choices}
      errors={errors}
      open={open}
      isStored={() => true}
      onLeave={onLeave}
    />
  );
}

function OpenedBoard({ onBack, onLeave }: Leaves & { onBack(): void }): ReactNode {
  const [opened, setOpened] = useState<OpenedGame | null>(null);
  if (opened) return <AnalysisScreen start={{ kind: 'analysis', ...opened }} onLeave={onLeave} />;
  return <OpenPrompt onSubmit={async (text) => setOpened(await openGame(text))} onLeave={onBack} />;
}

/** An empty board of any game, one with what is pasted, or one that was saved. */
export function AnalysisBoards({ onLeave }: Leaves): ReactNode {
  const saved = useStoredChoices((stored) => stored.kind === 'board' && stored.state.isAnalysisBoard);
  const fresh = [
    ...BOARD_GAMES.map(({ id, title }) => ({ value: id, label: title })),
    { value: 'open', label: 'Open', about: 'Paste a position or a game, or name a file' },
  ];
  const isStored = (value: string) => !fresh.some((choice) => choice.value === value);
  function open(value: string, back: () => void): ReactNode {
    if (value === 'open') return <OpenedBoard onBack={back} onLeave={onLeave} />;
    const game = BOARD_GAMES.find(({ id }) => id === value);
    return (
      <AnalysisScreen
        start={game ? { kind: 'analysis', game } : (readStoredGame(value) as StoredBoardGame)}
        onLeave={onLeave}
      />
    );
  }
  return (
    <GameList
      title="Analysis board"
      prompt="Which board?"
      choices={[...fresh, ...saved.choices]}
      errors={saved.errors}
      open={open}
      isStored={isStored}
      onLeave={onLeave}
    />
  );
}
