// A board with a row on each line, as Edax, Egaroucid and `toString` print it, and with the side to move beside or under it.
import { type Block, isBlank } from '@gridgames/core/formats';

const LETTERS = /^\s*a\s*b\s*c\s*d(?:\s*[e-p]){0,12}\s*$/i;
/** A numbered row has spaces between its squares, and may have its number and other words at its right. */
const NUMBERED_ROW = /^\s*\d\d?\s*\|?((?: ?[-.xo*bw](?![a-z]{2}|:)){4,16})/i;
const BARE_ROW = /^\s*((?:[-.xo*bw01] ?){4,16})/i;
const SIDE = /(?:^|\s)(black|white|[xo*bw])\s+to\s+(?:move|play)/i;
const SIDE_ALONE = /^\s*(?:black|white|[xo*bw01])\s*(?:$|[;\s])/i;

/** A row's squares, and the text after them. */
function splitRow(line: string): [squares: string, rest: string] | null {
  const numbered = NUMBERED_ROW.exec(line);
  // A bare row of 0 and 1 may start like a numbered one.
  const isNumbered =
    numbered && /^\s*\d\d?[ |]/.test(line) && numbered[1]!.replaceAll(' ', '').length % 2 === 0;
  const [whole, squares] = (isNumbered ? numbered : BARE_ROW.exec(line)) ?? [];
  if (!squares) return null;
  const rest = line.slice(whole!.length);
  return [squares.replaceAll(' ', ''), isNumbered ? (SIDE.exec(rest)?.[0] ?? '') : rest];
}

/** The diagram that starts with this line, if one does. `read` gets it as one line. */
export function diagramBlock<Item>(first: string, read: Block<Item>['read']): Block<Item> | null {
  const top = splitRow(first);
  if (!LETTERS.test(first) && (!top || top[1].trim() || top[0].length % 2 !== 0)) return null;
  const rows: string[] = [];
  let side = '';

  function endIn(line: string): number {
    if (isBlank(line) || LETTERS.test(line)) return -1;
    const size = rows[0]?.length;
    const row = rows.length === size ? null : splitRow(line);
    if (row) {
      // A rule of dashes may stand above a board line.
      if (size && row[0].length > size + 1) return 0;
      rows.push(row[0]);
      side += row[1].trim();
      return -1;
    }
    if (side || rows.length !== size || !(SIDE_ALONE.test(line) || SIDE.test(line))) return 0;
    side = SIDE_ALONE.test(line) ? line : SIDE.exec(line)![0];
    return line.length;
  }

  const isRule = () => /^-+$/.test(rows.join('') + side);
  return {
    unit: 'line',
    endIn,
    read: (_, warnings) => (isRule() ? null : read(`${rows.join('')} ${side}`, warnings)),
  };
}
