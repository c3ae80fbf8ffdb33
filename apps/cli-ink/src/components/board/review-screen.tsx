import type { Session } from '@gridgames/session';
import { type ReactNode, useEffect, useState } from 'react';
import type { Seats } from '../../storage/recordings';
import { failureLine } from '../../storage/sessions';
import { asMenuKey } from '../../terminal/keys';
import { graph, MOVE_HEADING, moveLine, summary } from '../../text/review';
import { useControls, useSize, useStore } from '../hooks';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint } from '../paint';
import type { Help } from '../screen';
import { moveSelection, visible } from '../scrolling';

interface Props {
  readonly session: Session;
  readonly seats: Seats;
  /** Shows the board after this many moves. */
  readonly onShow: (index: number) => void;
  readonly onLeave: () => void;
}

const HELP: Help = {
  keys: {
    'Up Down, k j': 'Choose a move',
    'Left Right, h l': 'The blunder before, or after',
    Enter: 'Show the board before that move',
    Esc: 'Go back',
  },
  notes: [
    'A score is for the player who moved; ~ marks one that is not exact.',
    'A blunder throws away a proven result, or a fifth of the chance to win.',
  ],
};

/** A game's graph and verdicts, filling in as the engine works through it. */
export function ReviewScreen({ session, seats, onShow, onLeave }: Props): ReactNode {
  const { game, final, review, failures } = useStore(session);
  const { columns, rows } = useSize();
  useEffect(() => {
    session.review();
    return () => void session.review(false);
  }, [session]);

  const moves = review?.moves ?? [];
  const blunders = moves.flatMap(({ verdict }, index) => (verdict === 'blunder' ? index : []));
  // Null until a key is pressed, so that the first blunder is shown as soon as it is found.
  const [chosen, setChosen] = useState<number | null>(null);
  const selected = chosen ?? blunders[0] ?? 0;

  useControls({
    press(pressed) {
      const key = asMenuKey(pressed);
      if (key === 'enter') onShow(selected);
      if (key === 'enter' || key === 'escape' || key === '#') onLeave();
      else if (key === '*') session.retry();
      else if (key === 'left') setChosen(blunders.findLast((index) => index < selected) ?? selected);
      else if (key === 'right') setChosen(blunders.find((index) => index > selected) ?? selected);
      else if (moves.length > 0) setChosen(moveSelection(key, selected, moves.length) ?? chosen);
    },
    help: () => HELP,
  });

  const tokens = { 1: seats[1].piece, 2: seats[2].piece };
  let progress = '';
  if (!game.loadEngine) progress = ': this game has no engine';
  else if (review?.total === 0) progress = ': there are no moves';
  else if (review && moves.length < review.total) progress = `: move ${moves.length + 1} of ${review.total}`;
  const failure = failures.find(({ task }) => task === 'review');
  const top = [
    paint.bold(`Review of ${seats[1].name} (${tokens[1].name}) v ${seats[2].name}${progress}`),
    ...(failure ? [alarm(failureLine(failure))] : []),
    ...graph(moves, tokens, columns - 2, selected),
    ...summary(moves, tokens).slice(0, 2),
    paint.dim(MOVE_HEADING),
  ];
  const list = visible(moves.length, rows - top.length - 1, selected).map((index) => {
    const line = moveLine(game, final, tokens, moves[index]!, index).slice(1);
    if (index === selected) return paint.bold(accent(`>${line}`));
    return ` ${moves[index]!.verdict === 'blunder' ? alarm(line) : line}`;
  });
  const keys = keyHelp({
    ...(failure && { '*': 'try again' }),
    'Up Down': 'move',
    'Left Right': 'blunder',
    Enter: 'show on the board',
    Esc: 'back',
  });
  return <Lines indent={1} lines={[...top, ...list, keys]} />;
}
