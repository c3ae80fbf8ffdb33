// Whole boards, as data sets and other programs list them.
import { describeValue, GameError, type Player } from '@gridgames/core';
import { type Block, type Draft, isBlank, type Warnings } from '@gridgames/core/formats';
import { ConnectFour } from '../connect-four';

type Options = ConnectFour['options'];

const OWNERS: Readonly<Record<string, Player>> = { 1: 1, x: 1, r: 1, 2: 2, o: 2, y: 2 };
/** Cells, with or without something between them. */
const CELL = /[\s,;/|'[\]()]*([012xobry._-])/giy;

function cellsOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(CELL)];
}

/** Moves never have a 0 or a letter. */
function hasEmptyOrLetter(cells: readonly RegExpExecArray[]): boolean {
  return cells.some(([, cell]) => !/[12-]/.test(cell!)) || cells.every(([, cell]) => cell === '-');
}

/** Whether a line starts with more cells than any list of moves could be taken for. */
export function looksLikeBoard(text: string, { rows, cols }: Options): boolean {
  const cells = cellsOf(text.slice(0, 10_000));
  return cells.length > Math.min(2 * cols, rows * cols - 1) && hasEmptyOrLetter(cells);
}

/** A board from its cells, top row first. Player 1 began, so the counts give the turn, unless `mark` does. */
function readCells(cells: readonly (Player | null)[], options: Options, mark?: Player): ConnectFour {
  const { rows, cols } = options;
  if (cells.length !== rows * cols) {
    throw new GameError(
      'malformed',
      `A board of ${cols}x${rows} has ${rows * cols} cells, not ${cells.length}.`,
    );
  }
  const [first, second] = [1, 2].map((player) => cells.filter((cell) => cell === player).length) as [
    number,
    number,
  ];
  if (!mark && first !== second && first !== second + 1) {
    throw new GameError(
      'invalid-board',
      `No game leads to ${first} discs of the first player and ${second} of the second.`,
    );
  }
  const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  return ConnectFour.fromRows(grid, mark ?? (first === second ? 1 : 2), options);
}

/**
 * Kaggle's ConnectX has 0, 1 and 2, top row first. The UCI set has b, x and o, column by column from the bottom,
 * and then "win", "loss" or "draw" for x.
 */
export function readBoard(text: string, options: Options, { warnOnce }: Warnings): Draft<ConnectFour> {
  const { rows, cols } = options;
  const found = cellsOf(text);
  const last = found[Math.min(found.length, rows * cols) - 1]!;
  const rest = text.slice(last.index + last[0].length);
  const after = rest.replace(/^[\s,;'[\]()|]+/, '').replace(/(?<![\s,;])[\s,;]+$/, '');
  const isWhole = after === '' || (after !== rest && /^\p{L}{3}/u.test(after));
  if (!isWhole && found.length <= rows * cols) {
    const where =
      found.length < rows * cols ? `Cell ${found.length + 1} of the board` : 'What follows the board';
    throw new GameError('malformed', `${where}, ${describeValue(after)}, cannot be read.`);
  }

  const symbols = (isWhole ? found.slice(0, rows * cols) : found).map(([, cell]) => cell!.toLowerCase());
  const isByColumn = symbols.every((symbol) => 'bxo'.includes(symbol));
  const indexOf = (cell: number) => (cell % cols) * rows + rows - 1 - Math.floor(cell / cols);
  const cells = symbols.map(
    (symbol, cell) => OWNERS[isByColumn ? (symbols[indexOf(cell)] ?? symbol) : symbol] ?? null,
  );
  const position = readCells(cells, options);
  const isLabel = /^(?:win|loss|draw)$/i.test(after);
  if (after && !isLabel) warnOnce('Words after the board are taken for a note.');
  return { position, tags: new Map(after ? [[isLabel ? 'label' : 'note', after]] : []) };
}

/** Kaggle's observation, `{"board": [...], "mark": 1}`, or a line of its data set, which has a `score`. */
export function readObservation(data: Record<string, unknown>, options: Options): Draft<ConnectFour> | null {
  const { board, mark, score } = data;
  if (!Array.isArray(board)) return null;
  const cells = board.flat().map((cell: unknown, index) => {
    if (cell === 0 || cell === null || cell === 1 || cell === 2) return cell || null;
    throw new GameError(
      'malformed',
      `Cell ${index + 1} of the board is ${describeValue(cell)}, not 0, 1 or 2.`,
    );
  });
  const position = readCells(cells, options, mark === 1 || mark === 2 ? mark : undefined);
  return { position, tags: new Map(typeof score === 'number' ? [['score', String(score)]] : []) };
}

/** A board with a row on each line, as `toString` prints it, if this line starts one. `read` gets it as one line. */
export function rowsBlock<Item>(
  first: string,
  { rows, cols }: Options,
  read: Block<Item>['read'],
): Block<Item> | null {
  const isRow = (line: string) =>
    line.length < 200 && cellsOf(line).length === cols && !/[^\s,;|012xory._-]/i.test(line);
  if (!isRow(first) || !hasEmptyOrLetter(cellsOf(first)) || /^\s*-+\s*$/.test(first)) return null;
  let count = 0;
  function endIn(line: string): number {
    if (isBlank(line)) return -1;
    if (!isRow(line)) return 0;
    return ++count === rows ? line.length : -1;
  }
  return { unit: 'line', endIn, read };
}

/** The cells as Kaggle has them. */
export function writeBoard({ grid }: ConnectFour): string {
  return `[${grid
    .toRows()
    .flat()
    .map((cell) => cell ?? 0)
    .join(',')}]`;
}
