import type { AnyPosition } from '@gridgames/core';
import type { Trainer, TrainerState } from '@gridgames/session';
import type { ReactNode } from 'react';
import { printable, wrap } from '../../text';
import { useControls, useOwned, useStore } from '../hooks';
import { Lines } from '../lines';
import { alarm, cheer, keyHelp, paint, textField } from '../paint';
import type { Help } from '../screen';
import { useMoveEntry } from './move-entry';
import { BOARD_NOTES } from './navigation';
import { cellOf } from './scene';
import { Table, useBoard } from './table';
import { swatch } from './theme';

interface Props {
  readonly start: () => Trainer;
  readonly onLeave: () => void;
}

const HELP: Help = {
  keys: {
    'Arrows, Enter': 'Aim and play; or type a move and press Enter; or click',
    Tab: 'Give up, and see the answer',
    'Left Right, [ ]': 'After an answer, step along its line',
    Enter: 'After a wrong answer, try again; after a right one, go on',
    '>': 'Skip to the next puzzle',
    Esc: 'Go back',
  },
  notes: BOARD_NOTES,
};
const STEPS: Readonly<Record<string, 1 | -1>> = { left: -1, '[': -1, right: 1, ']': 1, ' ': 1 };
const FOOTER_HEIGHT = 4;

function keys({ status, game, hasNext }: TrainerState): string {
  const byStatus: Partial<Record<typeof status, Record<string, string>>> = {
    trying: { Arrows: `or type a ${game.moveKind}`, Enter: 'play', Tab: 'answer' },
    wrong: { Enter: 'try again', 'Left Right': 'the line', Tab: 'answer' },
    failed: { Enter: 'try again' },
  };
  const answered = { Enter: hasNext ? 'next' : 'done', 'Left Right': 'the line' };
  return keyHelp({
    ...(status === 'right' || status === 'shown' ? answered : byStatus[status]),
    Esc: 'back',
  });
}

/** What Enter does where there is no move to play. */
function goOn(trainer: Trainer, onLeave: () => void): void {
  const { status, hasNext } = trainer.state;
  if (status === 'wrong' || status === 'failed') trainer.retry();
  else if (status === 'empty' || (!hasNext && (status === 'right' || status === 'shown'))) onLeave();
  else if (status !== 'checking') trainer.next();
}

function Exercise({
  trainer,
  position,
  onLeave,
}: {
  trainer: Trainer;
  position: AnyPosition;
  onLeave(): void;
}): ReactNode {
  const { state } = trainer;
  const { game, pieces, status } = state;
  const isTrying = status === 'trying';
  const entry = useMoveEntry({ game, position, news: () => trainer.state });
  const marks = state.marks.map(({ move, kind }) => ({ cell: cellOf(position, move), kind }));
  const board = useBoard(
    { game, position, pieces, marks, cursor: isTrying ? entry.cell : null },
    FOOTER_HEIGHT,
  );

  useControls({
    press(key) {
      if (key === 'escape') return entry.text ? entry.clear() : onLeave();
      if (key === 'tab') return entry.submit(trainer.reveal);
      if (key === '>') return entry.submit(trainer.next);
      if (key === 'enter')
        return entry.submit(() => (isTrying ? trainer.play(entry.move()) : goOn(trainer, onLeave)));
      if (isTrying) entry.press(key);
      else if (STEPS[key]) trainer.step(STEPS[key]);
    },
    click(x, y) {
      const cell = board.cellAt(x, y);
      if (cell && isTrying) entry.submit(() => trainer.play(entry.pick(cell)));
    },
    help: () => HELP,
  });

  const [verdict = '', ...details] = state.messages.map(printable);
  const tone = { right: cheer, wrong: alarm }[status as string] ?? String;
  const piece = pieces[position.turn];
  const tally = game.tally?.(position);
  const panel = [
    '',
    position.outcome ? ' The game is over' : ` ${swatch(game, piece)} ${piece.name} to move`,
    ...(tally ? [`     ${pieces[1].name} ${tally[1]}, ${pieces[2].name} ${tally[2]}`] : []),
    ...details.flatMap((text) => ['', ...wrap(text, board.panel.columns - 1).map((line) => ` ${line}`)]),
  ];
  const footer = [
    entry.refusal ? paint.bold(alarm(entry.refusal)) : '',
    paint.bold(tone(verdict)),
    isTrying ? `Your move: ${textField(entry.text)}` : '',
    keys(state),
  ];
  return <Table title={`${game.title}: ${state.title}`} board={board} panel={panel} footer={footer} />;
}

function Waiting({ trainer, onLeave }: { trainer: Trainer; onLeave(): void }): ReactNode {
  const { state } = trainer;
  useControls({
    press(key) {
      if (key === 'escape') onLeave();
      else if (key === 'enter') goOn(trainer, onLeave);
    },
    help: () => HELP,
  });
  const text = wrap(printable(state.messages.join(' ')), 78);
  return (
    <Lines
      indent={1}
      lines={[paint.bold(`${state.game.title}: ${state.title}`), '', ...text, '', keys(state)]}
    />
  );
}

/** Puzzles, or a review's mistake to try again. */
export function TrainerScreen({ start, onLeave }: Props): ReactNode {
  const trainer = useOwned(start, (owned) => owned.dispose());
  const { position } = useStore(trainer);
  return position ? (
    <Exercise trainer={trainer} position={position} onLeave={onLeave} />
  ) : (
    <Waiting trainer={trainer} onLeave={onLeave} />
  );
}
