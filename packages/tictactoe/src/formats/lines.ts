// One line of a list: squares, a link, one of Gomocup's openings, or a small board.
import { describeValue, GameError, type Player } from '@gridgames/core';
import { parseMoveText, splitTranscript, type Warnings } from '@gridgames/core/formats';
import { TicTacToe, type TicTacToeOptions } from '../tictactoe';
import { type Draft, GOMOKU_CONNECT, GOMOKU_SIDE, playList, playMoves } from './record';

const SQUARE = /[a-z]\d+/.source;
/** Gomocup's openings: x,y from the centre, y growing down. */
export const OFFSETS = /^[\s"]*[-+]?\d+[ "]*[,;\t][\s"]*[-+]?\d+(?:[\s,;"][-+\d\s,;"]*)?$/;
export const GOMOCALC = /gomocalc\.com\/#\/?([^?]*)/i;
const BOARD = /^[\s"]*(?:[-.xob_][\s,/|"]*){9}/i;
/** From this size on, a board is gomoku's unless the caller says otherwise. */
const MIN_GOMOKU_SIDE = 9;
const WINNERS: Readonly<Record<string, number>> = { '1-0': 1, '0-1': -1, '1/2-1/2': 0 };

/** Whether a line has squares, offsets or a board. Such a line is data, however damaged, and never a title. */
export function holdsData(line: string): boolean {
  const opening = line.slice(0, 400);
  const hasSquares = /(?:^|[:,;\t])[\s"]*(?:\d+\s*[.)]+\s*)?[a-z]\d|[a-z]\d\d?[\s,;>→-]{0,4}[a-z]\d/i.test(
    opening,
  );
  return (
    hasSquares ||
    /^[\s"]*[-+]?\d+[ "]*[,;\t][\s"]*[-+]?\d/.test(opening) ||
    GOMOCALC.test(opening) ||
    BOARD.test(opening)
  );
}

/** A line does not give its board. With no size in the options, it is 15x15 for five in a row, and else 3x3. */
function emptyBoard(given: TicTacToeOptions, isGomoku: boolean): TicTacToe {
  const side = isGomoku || given.renju || (given.connect ?? 0) >= GOMOKU_CONNECT ? GOMOKU_SIDE : undefined;
  const { rows = side, cols = side } = given;
  const isLarge = Math.min(rows ?? 0, cols ?? 0) >= MIN_GOMOKU_SIDE;
  return TicTacToe.create({
    ...given,
    rows,
    cols,
    connect: given.connect ?? (isLarge ? GOMOKU_CONNECT : undefined),
  });
}

function boardForSquares(text: string, given: TicTacToeOptions, { warnOnce }: Warnings): TicTacToe {
  const hasSize =
    [given.rows, given.cols, given.connect].some((number) => number !== undefined) || given.renju;
  const isGomoku = !hasSize && /(?<![a-z])(?:[d-z]\d|[a-c](?:[4-9]|\d\d))/i.test(text);
  if (isGomoku) warnOnce('No size was given, so a game that does not fit 3x3 is read as gomoku on 15x15.');
  return emptyBoard(given, isGomoku);
}

function readOffsets(text: string, given: TicTacToeOptions, warnings: Warnings): Draft {
  const start = emptyBoard(given, true);
  const { rows, cols, connect } = start.options;
  const numbers = text.match(/[-+]?\d+/g)!;
  if (connect < GOMOKU_CONNECT)
    throw new GameError('malformed', 'Name each square by a letter and a number, such as b2.');
  if (numbers.length % 2 !== 0)
    throw new GameError('malformed', `An opening is pairs of x,y, but this has ${numbers.length} numbers.`);
  const pairs = numbers.flatMap((x, index) => (index % 2 === 0 ? `${x},${numbers[index + 1]}` : []));
  return playList(start, pairs, warnings, (pair) => {
    const [x, y] = pair.split(',').map(Number) as [number, number];
    const square = start.moveAt(Math.floor(rows / 2) + y, Math.floor(cols / 2) + x);
    if (square !== null) return square;
    throw new GameError(
      'off-board',
      `${describeValue(pair)}, counted from the centre, is off a board of ${cols}x${rows}.`,
    );
  });
}

/** The cells row by row, as the UCI's endgame set has them, with "b" for a blank. X began. */
function readBoard(text: string, given: TicTacToeOptions): Draft {
  const { options } = emptyBoard(given, false);
  const { rows, cols } = options;
  const label = /(?<=[\s,])(?:positive|negative)$/i.exec(text)?.[0];
  const symbols = [
    ...text
      .slice(0, (label && -label.length) || undefined)
      .toLowerCase()
      .replace(/[\s,/|]/g, ''),
  ];
  if (symbols.length !== rows * cols || symbols.some((symbol) => !'-.xob_'.includes(symbol))) {
    throw new GameError(
      'malformed',
      `A board of ${cols}x${rows} is ${rows * cols} cells, each X, O or a dot.`,
    );
  }
  const [xs, os] = ['x', 'o'].map((mark) => symbols.filter((symbol) => symbol === mark).length) as [
    number,
    number,
  ];
  if (xs !== os && xs !== os + 1)
    throw new GameError('invalid-board', `No game leads to ${xs} X and ${os} O.`);
  const cells = symbols.map((symbol) =>
    ' xo'.indexOf(symbol) > 0 ? (' xo'.indexOf(symbol) as Player) : null,
  );
  const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  return {
    position: TicTacToe.fromRows(grid, xs === os ? 1 : 2, options),
    tags: new Map(label ? [['label', label]] : []),
  };
}

function withScore(draft: Draft, score: string | undefined): Draft {
  const result = WINNERS[score?.replaceAll(' ', '') ?? ''];
  if (score && score !== '*' && result === undefined) draft.tags.set('Result', score);
  return { ...draft, result: draft.result ?? result };
}

export function readPosition(text: string, given: TicTacToeOptions, warnings: Warnings): Draft {
  if (OFFSETS.test(text)) return readOffsets(text, given, warnings);
  if (BOARD.test(text)) return readBoard(text, given);
  const { moves, score, tags } = splitTranscript(text, SQUARE, warnings);
  const draft = playList(boardForSquares(moves, given, warnings), moves.match(/\S+/g) ?? [], warnings);
  return withScore({ ...draft, tags: new Map([...tags, ...draft.tags]) }, score);
}

/** Numbered moves, which may go on over several lines and have notes as in PGN. */
export function readMoveText(text: string, given: TicTacToeOptions, warnings: Warnings): Draft {
  const { tags, root, score } = parseMoveText(text, SQUARE, warnings);
  if (tags.length > 0) throw new GameError('wrong-game', 'This is PGN, which gomoku does not use.');
  const start = boardForSquares(text.replace(/\{[^{}]*\}/g, ''), given, warnings);
  return withScore(
    playMoves(start, root, (position, { move }) => [position.parseMove(move)], warnings),
    score,
  );
}

/** Gomocalc counts its rows from the bottom. */
export function readGomocalc(link: string, given: TicTacToeOptions, warnings: Warnings): Draft | null {
  const [, written] = GOMOCALC.exec(link) ?? [];
  if (written === undefined) return null;
  const start = emptyBoard(given, true);
  const { rows, cols } = start.options;
  const { moves } = splitTranscript(written.replaceAll('%20', ' '), SQUARE, warnings);
  return playList(start, moves.match(/\S+/g) ?? [], warnings, (move) => {
    const square = start.parseMove(move);
    return (rows - 1 - Math.floor(square / cols)) * cols + (square % cols);
  });
}
