import { MARKS, type OpenedGame, REFUSALS, resultText, type Session } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { exportToFile, openGame } from '../../storage/exchange';
import { type AnalysisStart, failureLine, openSession } from '../../storage/sessions';
import type { Key } from '../../terminal/keys';
import { printable } from '../../text';
import { useControls, useOwned, useStore } from '../hooks';
import { alarm, keyHelp, paint, textField } from '../paint';
import { PromptScreen } from '../prompt-screen';
import type { Help } from '../screen';
import { useMoveEntry } from './move-entry';
import { BOARD_NOTES, NAVIGATION } from './navigation';
import { gamePanel, sceneOf } from './panel';
import { ReviewScreen } from './review-screen';
import { Table, useBoard } from './table';

interface Props {
  readonly start: AnalysisStart;
  readonly onLeave: () => void;
}

type Overlay = 'comment' | 'open' | 'export' | 'review' | null;

const HELP: Help = {
  keys: {
    'Arrows, Enter': 'Play either side; from an earlier move, it makes a variation',
    '[ ] Home End': 'Step along the line',
    '{ }': 'Look at the other lines',
    '"': 'Comment on the move',
    '!': 'Mark the move: !!, !, !?, ?!, ? or ??',
    '+': 'Make this the main line',
    '-': 'Delete the move and all that follows it',
    '=': 'Analysis on or off',
    '#': 'Review the main line',
    '/': 'Open a position or a file; or just paste one',
    '%': 'Export to a file',
    Esc: 'Leave; a board that you have changed is saved',
  },
  notes: BOARD_NOTES,
};
const KEYS = { '[ ]': 'step', '"': 'comment', '!': 'mark', '/': 'open', '%': 'export', Esc: 'leave' };
const FOOTER_HEIGHT = 4;

function nextMark({ state: { history } }: Session) {
  return MARKS[MARKS.findIndex(({ value }) => value === history.mark) + 1]?.value ?? null;
}

function Board({ start, onOpen, onLeave }: Props & { onOpen(opened: OpenedGame): void }): ReactNode {
  const session = useOwned(
    () => openSession(start),
    (owned) => owned.dispose(),
  );
  const state = useStore(session);
  const { game, position, history, seats } = state;
  const entry = useMoveEntry({ ...state, news: () => session.state.events });
  const [overlay, setOverlay] = useState<Overlay>(null);
  const [note, setNote] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const close = () => setOverlay(null);
  const failure = state.failures.at(-1);
  const board = useBoard(
    { ...sceneOf(state), cursor: position.outcome ? null : entry.cell },
    FOOTER_HEIGHT,
    failure && failureLine(failure),
  );
  const open = async (text: string) => onOpen(await openGame(text, game));

  const commands: Readonly<Record<Key, () => unknown>> = {
    enter: () => entry.submit(() => session.play(entry.move())),
    escape: () => (entry.text ? entry.clear() : isDeleting || onLeave()),
    '"': () => setOverlay('comment'),
    '!': () => entry.submit(() => session.annotate({ mark: nextMark(session) })),
    '+': () => session.promote() || entry.refuse(REFUSALS.promote),
    '-': () =>
      !isDeleting && history.canUndo
        ? setDeleting(true)
        : session.deleteMove() || entry.refuse(REFUSALS.deleteMove),
    '=': () => session.setAnalysis(!state.analysis),
    '^': () => session.goTo(history.mainLine().moves),
    '#': () => setOverlay('review'),
    '/': () => setOverlay('open'),
    '%': () => setOverlay('export'),
    '*': session.retry,
  };
  useControls({
    press(key) {
      setNote('');
      setDeleting(false);
      const [navigate, refusal] = NAVIGATION[key] ?? [];
      if (commands[key]) commands[key]();
      else if (navigate) entry.submit(() => navigate(session) || (refusal && entry.refuse(refusal)));
      else entry.press(key);
    },
    paste: (text) => void open(text).catch((error) => entry.refuse(printable(error.message))),
    click(x, y) {
      const cell = board.cellAt(x, y);
      if (cell) entry.submit(() => session.play(entry.pick(cell)));
    },
    help: () => HELP,
  });

  switch (overlay) {
    case 'review':
      return <ReviewScreen session={session} seats={seats} onLeave={close} />;
    case 'open':
      return <OpenPrompt onSubmit={open} onLeave={close} />;
    case 'comment': {
      const title = history.canUndo ? `Comment on move ${history.index}` : 'Comment on the game';
      const save = (comment: string) => [session.annotate({ comment: comment.trim() }), close()];
      return <PromptScreen title={title} initial={history.comment} onSubmit={save} onLeave={close} />;
    }
    case 'export': {
      const save = async (path: string) => {
        setNote(await exportToFile(state, path));
        close();
      };
      const about = [
        'Name a new file. Its ending chooses the format: .json, and .sgf where a game',
        'has it, keep the variations and comments; .txt has only the moves.',
        '',
        `The position: ${position.toNotation() || 'the start'}`,
      ];
      return (
        <PromptScreen
          title="Export"
          about={about}
          initial={`${game.id}.json`}
          onSubmit={save}
          onLeave={close}
        />
      );
    }
  }

  const footer = [
    entry.refusal
      ? paint.bold(alarm(entry.refusal))
      : note || state.events.map((event) => event.text).join(' '),
    paint.italic(printable(history.comment)),
    position.outcome
      ? paint.bold(resultText({ ...state, final: position }))
      : `Move ${history.index + 1}, ${seats[position.turn].piece.name}: ${textField(entry.text)}`,
    isDeleting ? paint.bold('Press - again to delete this move and all that follows it.') : keyHelp(KEYS),
  ];
  const rows = ([1, 2] as const).map((player) => ({ ...seats[player], player }));
  const opening = game.openingName?.(position);
  return (
    <Table
      title={`${game.title}: analysis board${opening ? `. ${opening}.` : ''}`}
      board={board}
      panel={gamePanel(state, rows, board.panel)}
      footer={footer}
    />
  );
}

export function OpenPrompt(props: { onSubmit(text: string): Promise<void>; onLeave(): void }): ReactNode {
  const about = ['Type or paste moves, a board, a link or a whole game; or the path of a file.'];
  return <PromptScreen title="Open" about={about} {...props} />;
}

/** A board to try moves out on. Whatever is opened from it takes its place. */
export function AnalysisScreen({ start, onLeave }: Props): ReactNode {
  const [shown, setShown] = useState({ start, count: 0 });
  const open = (opened: OpenedGame) =>
    setShown({ start: { kind: 'analysis', ...opened }, count: shown.count + 1 });
  return <Board key={shown.count} start={shown.start} onOpen={open} onLeave={onLeave} />;
}
