import { type Mark, opponent, type Player } from '@gridgames/core';
import {
  type Ending,
  type ExplainedMove,
  type ExplainedReview,
  explainReview,
  lineText,
  type Session,
  tryAgain,
} from '@gridgames/session';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Seats } from '../../storage/recordings';
import { failureLine } from '../../storage/sessions';
import { asMenuKey } from '../../terminal/keys';
import { wrap } from '../../text';
import { useControls, useStore } from '../hooks';
import { keyHelp, paint } from '../paint';
import type { Help, Size } from '../screen';
import { chancesGraph } from './graph';
import { moveLines, paintMarked, piecesOf } from './panel';
import { cellOf } from './scene';
import { Table, useBoard } from './table';
import { swatch } from './theme';
import { TrainerScreen } from './trainer-screen';

interface Props {
  readonly session: Session;
  readonly seats: Seats;
  /** How a game that is replayed was given up, which its session does not know. */
  readonly ending?: Ending | null;
  readonly onLeave: () => void;
}

const HELP: Help = {
  keys: {
    'Left Right, [ ]': 'The move before, or after',
    'Up Down, k j': 'The mistake before, or after',
    'Home End': 'The first move, or the last',
    Space: 'Step along the line that punishes a mistake',
    Tab: 'Step along the better line',
    Enter: 'Try that move again',
    Esc: 'Go back',
  },
  notes: [
    'The graph shows the winning chances. A win that is far off counts for less.',
    'A mistake is tinted, or without colour has ? ?, and the better move has ✓.',
    'A blunder (??) throws away a proven result, or a fifth of the chance to win.',
  ],
};
const TEXT_LINES = 3;

/** A look along one of a move's lines, so many moves deep. */
type Detour = { readonly line: 'punishment' | 'betterLine'; readonly depth: number } | null;

function shownPosition(move: ExplainedMove, detour: Detour) {
  const first = detour?.line === 'betterLine' ? [] : [move.move];
  const moves = detour ? [...first, ...move[detour.line].slice(0, detour.depth)] : first;
  return moves.reduce<typeof move.position>((before, next) => before.play(next), move.position);
}

function lineNote(move: ExplainedMove, detour: Detour): string {
  const line = detour?.line ?? (move.punishment.length > 0 ? 'punishment' : 'betterLine');
  if (move[line].length === 0) return '';
  const from = line === 'punishment' ? move.position.play(move.move) : move.position;
  const parts = lineText(from, move[line]).split('  ');
  const shown = parts.map((part, index) => (index + 1 === detour?.depth ? paint.bold(`[${part}]`) : part));
  // A long line is scrolled, so that the move on the board is never cut off.
  return `${paint.dim(line === 'punishment' ? 'Then:' : 'Better:')} ${shown.slice(Math.max(0, (detour?.depth ?? 0) - 5)).join('  ')}`;
}

/** In words where they fit, and else by their marks. */
function mistakesOf({ summary, moves }: ExplainedReview, player: Player, width: number): string {
  const words = summary.map((line) => line.replace(/^.*?: /, ''));
  if (words.every(({ length }) => length <= width)) return words[player - 1]!;
  const count = (mark: Mark) => moves.filter((move) => move.player === player && move.mark === mark).length;
  return (['??', '?!'] as const).map((mark) => `${count(mark)} ${paintMarked(mark, mark)}`).join('  ');
}

function panelLines(
  { session, seats }: Props,
  review: ExplainedReview,
  selected: number,
  room: Size,
): string[] {
  const { game, final } = session.state;
  const pieces = piecesOf(seats);
  const top = [
    ...chancesGraph(review, pieces, selected, { columns: room.columns, rows: Math.max(2, room.rows >> 2) }),
    ...([1, 2] as const).map(
      (player) => `${swatch(game, pieces[player])} ${mistakesOf(review, player, room.columns - 4)}`,
    ),
    '',
  ];
  const moves = final.moves().map((move, index) => ({
    number: index + 1,
    text: final.formatMove(move),
    mark: review.moves[index]?.mark ?? null,
    comment: '',
    depth: 0,
    startsLine: false,
    isCurrent: index === selected,
  }));
  return [...top, ...moveLines(moves, { ...room, rows: room.rows - top.length })];
}

/** A game's review, filling in as the engine works through it. It opens on the decisive mistake. */
export function ReviewScreen(props: Props): ReactNode {
  const { session, seats, ending, onLeave } = props;
  const state = useStore(session);
  const { game, final } = state;
  useEffect(() => {
    session.review();
    return () => void session.review(false);
  }, [session]);

  const review = explainReview({
    ...state,
    seats,
    outcome: ending ? { kind: 'win', winner: opponent(ending.loser) } : state.outcome,
  });
  const { moves, decisive, total } = review;
  // Null until a key is pressed: the board follows the engine, and then goes to the decisive mistake.
  const [chosen, setChosen] = useState<number | null>(null);
  const [detour, setDetour] = useState<Detour>(null);
  const [isTrying, setTrying] = useState(false);
  const selected = chosen ?? (decisive?.number ?? moves.length) - 1;
  const move = moves[selected];

  function select(index: number | undefined): void {
    setDetour(null);
    if (index !== undefined && moves[index]) setChosen(index);
  }

  function follow(line: NonNullable<Detour>['line']): void {
    const depth = (detour?.line === line ? detour.depth : 0) + 1;
    setChosen(move ? selected : null);
    setDetour(move && depth <= move[line].length ? { line, depth } : null);
  }

  const mistakes = moves.flatMap(({ mark }, index) => (mark ? index : []));
  const commands: Readonly<Record<string, () => void>> = {
    left: () => select(selected - 1),
    right: () => select(selected + 1),
    up: () => select(mistakes.findLast((index) => index < selected)),
    down: () => select(mistakes.find((index) => index > selected)),
    home: () => select(0),
    end: () => select(moves.length - 1),
    ' ': () => follow(move?.mark ? 'punishment' : 'betterLine'),
    tab: () => follow('betterLine'),
    enter() {
      select(selected);
      setTrying(Boolean(move?.betterLine.length));
    },
    escape: () => (detour ? setDetour(null) : onLeave()),
    '*': session.retry,
  };
  useControls({
    press: (key) => commands[{ '[': 'left', ']': 'right', '#': 'escape' }[key] ?? asMenuKey(key)]?.(),
    help: () => HELP,
  });

  const position = useMemo(() => (move ? shownPosition(move, detour) : final.start), [move, detour, final]);
  const marks =
    move?.mark && !detour
      ? ([
          { cell: cellOf(move.position, move.move), kind: 'played' },
          { cell: cellOf(move.position, move.better), kind: 'better' },
        ] as const)
      : [];
  const failure = state.failures.find(({ task }) => task === 'review');
  const board = useBoard(
    { game, position, pieces: piecesOf(seats), marks },
    TEXT_LINES + 2,
    failure && failureLine(failure),
  );
  if (isTrying)
    return <TrainerScreen start={() => tryAgain({ game, seats }, move!)} onLeave={() => setTrying(false)} />;

  let progress = '';
  if (!game.loadEngine) progress = ': this game has no engine';
  else if (total === 0) progress = ': there are no moves';
  else if (!review.isComplete) progress = `: move ${moves.length + 1} of ${total}`;
  const heading =
    move &&
    `${paint.bold(paintMarked(move.mark, move.title))}${move === decisive ? ', and the decisive mistake' : ''}`;
  const reasons = wrap(move?.reasons.join(' ') ?? '', board.textWidth);
  const keys = keyHelp({
    ...(failure ? { '*': 'retry' } : { Arrows: 'moves, mistakes' }),
    Space: 'the line',
    Enter: 'try again',
    Esc: 'back',
  });
  const footer = [
    heading ?? '',
    reasons[0] ?? '',
    reasons[1] ?? '',
    move ? lineNote(move, detour) : '',
    keys,
  ];
  const title = `Review of ${seats[1].name} (${seats[1].piece.name}) v ${seats[2].name}${progress}`;
  return (
    <Table
      title={title}
      board={board}
      panel={panelLines(props, review, selected, board.panel)}
      footer={footer}
    />
  );
}
