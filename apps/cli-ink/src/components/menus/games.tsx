// The ways into a game: a new one, a stored one, or a replay.
import type { GameDefinition } from '@gridgames/core';
import { Replay } from '@gridgames/tetris';
import type { TetrisPlan } from '@gridgames/tetris/session';
import { type ReactNode, useState } from 'react';
import { type Choice, choose, type Dialogue } from '../../menus/dialogue';
import { storedGameChoices } from '../../menus/main-menu';
import { inFile } from '../../storage/files';
import { readStoredGame, type StoredGame } from '../../storage/library';
import { type BoardRecording, type Recording, recordingOf } from '../../storage/recordings';
import type { GameStart } from '../../storage/sessions';
import { printable } from '../../text';
import { MatchScreen } from '../board/match-screen';
import { ReplayScreen } from '../board/replay-screen';
import { TetrisGame, TetrisReplay } from '../tetris';
import { TextScreen } from '../text-screen';
import { errorLines, Questions } from './questions';

interface Leaves {
  readonly onLeave: () => void;
}

export function NewBoardGame(
  props: Leaves & { game: GameDefinition; questions: Dialogue<GameStart> },
): ReactNode {
  const { game, questions, onLeave } = props;
  return (
    <Questions title={game.title} dialogue={questions} onLeave={onLeave}>
      {(start) => <MatchScreen start={start} onLeave={onLeave} />}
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
  /** The screen for a choice, from which `back` returns to the list. If it throws, the list says why. */
  readonly open: (value: string, back: () => void) => ReactNode;
}

function GameList({ prompt, choices, open, errors = [], ...frame }: ListProps): ReactNode {
  const [shown, setShown] = useState<{ visits: number; value?: string; screen?: ReactNode; error?: string }>({
    visits: 0,
  });
  function show(value: string): void {
    const list = { visits: shown.visits + 1, value };
    try {
      setShown({ ...list, screen: open(value, () => setShown(list)) });
    } catch (error) {
      // The file has changed since the list was made.
      setShown({ ...list, error: printable(inFile(value, error as Error)) });
    }
  }
  const dialogue = choose(prompt, choices, shown.value);
  const allErrors = shown.error ? [shown.error, ...errors] : errors;
  return (
    shown.screen ?? (
      <Questions key={shown.visits} {...frame} errors={allErrors} dialogue={dialogue} onDone={show} />
    )
  );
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
  const [{ choices, errors }] = useState(() => {
    const errors: string[] = [];
    const isWanted = (stored: StoredGame) => (which === 'finished' ? stored.isFinished : stored.canContinue);
    return { errors, choices: storedGameChoices((error) => errors.push(error), isWanted) };
  });
  if (choices.length === 0) {
    return (
      <TextScreen
        title={LISTS[which].title}
        text={['There are none yet.', ...errorLines(errors)]}
        onLeave={onLeave}
      />
    );
  }
  function open(path: string, back: () => void): ReactNode {
    const stored = readStoredGame(path);
    if (which === 'finished') return <AnyReplay recording={recordingOf(stored)} onLeave={back} />;
    return <ContinuedGame stored={stored} onLeave={onLeave} />;
  }
  return <GameList {...LISTS[which]} choices={choices} errors={errors} open={open} onLeave={onLeave} />;
}
