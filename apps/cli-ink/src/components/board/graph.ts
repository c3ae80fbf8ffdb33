import type { Piece, Player } from '@gridgames/core';
import type { ExplainedReview } from '@gridgames/session';
import { settings } from '../../storage/settings';
import { graphColumns, graphRows, pointerFor } from '../../text/review';
import { accent, paint } from '../paint';
import type { Size } from '../screen';
import { paintMarked } from './panel';
import { colorOf } from './theme';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const BLACK = 16;
/** Stands in for black, which would not show on a dark terminal. */
const DARK_GREY = 239;

/** Player 1's winning chances in their colour, under player 2's in theirs; and a line that points out the mistakes and one move. */
export function chancesGraph(
  review: ExplainedReview,
  pieces: Readonly<Record<Player, Piece>>,
  selected: number,
  size: Size,
): string[] {
  const columns = graphColumns(review, size.columns);
  const [first, second] = [pieces[1], pieces[2]].map((piece) =>
    colorOf(piece) === BLACK ? DARK_GREY : colorOf(piece),
  );
  const rows = graphRows(columns, size.rows, settings.current.ascii ? ' .:#' : EIGHTHS);
  const current = columns.findIndex(({ moves }) => moves.some(({ number }) => number === selected + 1));
  const pointers = columns.map(({ mark }, index) =>
    index === current ? paint.bold(accent('^')) : paintMarked(mark, pointerFor(mark)),
  );
  return [...rows.map((row) => paint.ansi256(first!).bgAnsi256(second!)(row)), pointers.join('')];
}
