import type { Coord, GameHistory } from '@gridgames/core';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { AnyPosition } from '../games/board-game';
import type { MatchFlow, Notice } from '../match/flow';
import {
  headline,
  legalMovesText,
  matchResultText,
  playerName,
  recordText,
  resultText,
} from '../match/wording';
import { drawBoard, swatch } from './draw-board';
import { Lines } from './lines';
import { keyHelp, paint } from './paint';
import type { Size } from './screen';

interface Props {
  readonly flow: MatchFlow;
  readonly cursor: Coord;
  readonly text: string;
  readonly notices: readonly Notice[];
  readonly review: GameHistory<AnyPosition> | null;
  readonly isLeaving: boolean;
  readonly tick: number;
  readonly size: Size;
}

const PANEL_WIDTH = 29;
const SPINNER = '|/-\\';

function playerPanel(flow: MatchFlow, shown: AnyPosition): string[] {
  const { game, entrants } = flow.setup;
  const tally = game.tally?.(shown);
  return (['a', 'b'] as const).flatMap((side) => {
    const entrant = entrants[side];
    const player = flow.entrant(1) === entrant ? 1 : 2;
    const look = flow.look(player);
    const isToMove = !shown.outcome && shown.turn === player;
    const about = [look.name, tally && `${tally[player]} discs`, entrant.bot].filter(Boolean).join(', ');
    return [
      '',
      `${isToMove ? '>' : ' '}${swatch(game, look)} ${isToMove ? paint.bold(entrant.label) : entrant.label}`,
      `     ${about}`,
      `     ${paint.dim(recordText(flow, side))}`,
    ];
  });
}

function footerInGame({ flow, text, notices, tick }: Props): string[] {
  const { game } = flow.setup;
  const mover = playerName(flow, flow.position.turn);
  const told = notices.map((notice) =>
    notice.kind === 'refusal' ? paint.bold.red(notice.text) : notice.text,
  );
  return [
    told.join(' '),
    game.showsLegalMoves && !flow.isComputersTurn ? paint.dim(legalMovesText(flow)) : '',
    flow.isComputersTurn
      ? `${mover} is thinking ${SPINNER[tick % SPINNER.length]} ${text}`
      : `${paint.bold(mover)}, your move: ${text}${paint.inverse(' ')}`,
    keyHelp({
      [game.aim === 'column' ? '←→' : '←↑↓→']: `or type a ${game.aim}`,
      Enter: 'play',
      Tab: 'hint',
      '<': 'undo',
      Esc: 'leave',
    }),
  ];
}

function footerAfterGame({ flow, text, notices, review }: Props): string[] {
  const matchResult = matchResultText(flow);
  const isMidMatch = flow.setup.winsNeeded && !matchResult;
  const question = `${isMidMatch ? `On to round ${flow.round + 1}?` : 'Play again?'} ${text}`;
  const lastMove = review?.canUndo ? `: ${review.current.formatMove(review.moves[review.index - 1])}` : '';
  return [
    review
      ? `Move ${review.index} of ${flow.history.index}${lastMove}`
      : notices.map((notice) => notice.text).join(' '),
    paint.bold(resultText(flow)),
    matchResult ? `${paint.bold.green(matchResult)} ${question}` : question,
    keyHelp({
      Enter: isMidMatch ? 'go on' : 'play again',
      '←→': 'step through the game',
      '<': 'undo',
      Esc: 'leave',
    }),
  ];
}

export function MatchView(props: Props): ReactNode {
  const { flow, cursor, review, isLeaving, size } = props;
  const isOver = flow.position.outcome !== null;
  const position = review?.current ?? flow.position;
  const header = [paint.bold(headline(flow)), ''];
  const footer = ['', ...(isOver ? footerAfterGame(props) : footerInGame(props))];
  if (isLeaving)
    footer[footer.length - 1] = paint.bold('Press Esc again to leave this game, or any other key to stay.');

  const board = drawBoard(
    {
      game: flow.setup.game,
      position,
      look: (player) => flow.look(player),
      cursor: isOver ? null : cursor,
      focus: (isOver && position.lastPlaced) || cursor,
      hint: flow.hint,
    },
    {
      columns: Math.max(size.columns - PANEL_WIDTH - 1, size.columns / 2),
      rows: size.rows - header.length - footer.length,
    },
  );
  const panel = playerPanel(flow, position).slice(0, Math.max(1, size.rows - header.length - footer.length));
  return (
    <Box flexDirection="column" paddingLeft={1} flexShrink={0}>
      <Lines lines={header} />
      <Box>
        <Box width={board.width + 1} flexShrink={0}>
          <Lines lines={board.lines} />
        </Box>
        <Lines lines={panel} />
      </Box>
      <Lines lines={footer} />
    </Box>
  );
}
