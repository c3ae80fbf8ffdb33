import { checkObject, describeValue, GameError, locateError } from '@gridgames/core';
import { decoder, type EncodePage, encoder, Field, type Page } from 'tetris-fumen';
import { Board } from '../board';
import { isInside } from '../collision';
import { checkBoard } from '../options';
import { ORIENTATIONS, type Piece, type PieceType } from '../pieces';
import { shapeOf } from '../shapes';
import { candidatesOf, type FumenText, findFumens } from './fumen-text';

/** One diagram of a fumen. */
export interface FumenPage {
  /** Without the page's piece. */
  readonly board: Board;
  readonly piece: Piece | null;
  /** As its author wrote it, control characters included. */
  readonly comment: string;
}

export const FUMEN_HEIGHT = 23;
/** In characters after escaping. */
const MAX_COMMENT_LENGTH = 4095;
/** In the order of ORIENTATIONS. */
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

export function isOnPage(piece: Piece): boolean {
  const shape = shapeOf(piece);
  return isInside(shape, piece.x, piece.y) && piece.y + shape.top < FUMEN_HEIGHT;
}

function readPage({ field, operation, comment }: Page): FumenPage {
  const text = field.str({ garbage: false }).replaceAll('_', '.').replaceAll('X', 'G');
  const board = Board.fromRows(text.split('\n').filter(Boolean));
  if (!operation) return { board, piece: null, comment };
  const { type, rotation, x, y } = operation;
  const piece = { type: type as PieceType, orientation: ORIENTATIONS[ROTATIONS.indexOf(rotation)]!, x, y };
  if (!isOnPage(piece)) throw new Error('A piece is off the page.');
  return { board, piece, comment };
}

function decode(found: FumenText): FumenPage[] {
  for (const fumen of candidatesOf(found)) {
    try {
      return decoder.decode(fumen).map(readPage);
    } catch {
      // Its last word may be no part of it.
    }
  }
  throw new GameError('malformed', 'The fumen is cut short or damaged.');
}

/**
 * The pages of a fumen, which may stand in a URL or among other text. Rising and mirroring show in the
 * boards of the pages that follow; the row below the floor is left out.
 * @throws GameError 'malformed', 'unsupported-version' or 'too-large'
 *
 * ```ts
 * import { readFumen } from '@gridgames/tetris/formats';
 *
 * const [page] = readFumen('https://fumen.zui.jp/?v115@bhI8KeAgH');
 * console.log(page?.board.toString()); // GGGGGGGGG.
 * ```
 */
export function readFumen(textOrUrl: string): readonly FumenPage[] {
  const [first, ...others] = findFumens(textOrUrl);
  // A link may show its own address: [v115@…](https://…?v115@…).
  const isRepeat =
    others.length === 1 &&
    /^\S*(?:\]\(|">)/.test(first!.rest) &&
    candidatesOf(first!)[0] === candidatesOf(others[0]!)[0];
  if (others.length > 0 && !isRepeat) {
    throw new GameError('malformed', `The text has ${others.length + 1} fumens; give one at a time.`);
  }
  return decode(first!);
}

/**
 * The pages of each fumen in a text, such as solution-finder's output. Whatever stands between them is skipped.
 * @throws GameError as {@link readFumen} does, with the fumen's number if there are several.
 */
export function readFumens(text: string): readonly (readonly FumenPage[])[] {
  return findFumens(text).map((found, index, all) => {
    try {
      return decode(found);
    } catch (error) {
      throw all.length > 1 ? locateError(error, `Fumen ${index + 1}`) : error;
    }
  });
}

function writePage(page: FumenPage): EncodePage {
  checkObject('A page', page, 'invalid-options');
  const { piece, comment = '' } = page;
  const board = checkBoard(page.board);
  if (board.height > FUMEN_HEIGHT) {
    throw new GameError('too-large', `A fumen has ${FUMEN_HEIGHT} rows, and the board ${board.height}.`);
  }
  if (piece && !isOnPage(piece)) {
    throw new GameError('off-board', `The piece is outside a fumen's 10 columns and ${FUMEN_HEIGHT} rows.`);
  }
  if (typeof comment !== 'string') {
    throw new GameError('invalid-options', `A comment must be text, not ${describeValue(comment)}.`);
  }
  // The encoder would cut it short without a word.
  if (escape(comment).length > MAX_COMMENT_LENGTH) {
    throw new GameError('too-large', `A comment can have ${MAX_COMMENT_LENGTH} characters, once escaped.`);
  }
  return {
    field: Field.create(board.toRows().join('').replaceAll('.', '_').replaceAll('G', 'X')),
    operation: piece
      ? { ...piece, rotation: ROTATIONS[ORIENTATIONS.indexOf(piece.orientation)]! }
      : undefined,
    comment,
    flags: { lock: true },
  };
}

/**
 * A version 115 fumen of one or more pages. To make a link, put `https://fumen.zui.jp/?` before it.
 * @throws GameError 'too-large' or 'off-board' for what does not fit a fumen's 23 rows, or its comments.
 */
export function writeFumen(pages: readonly FumenPage[]): string {
  if (!Array.isArray(pages) || pages.length === 0) {
    throw new GameError('invalid-options', 'A fumen needs an array of one or more pages.');
  }
  const written = Array.from(pages, (page, index) => {
    try {
      return writePage(page);
    } catch (error) {
      throw locateError(error, `Page ${index + 1}`);
    }
  });
  try {
    return encoder.encode(written);
  } catch {
    throw new GameError('malformed', 'A comment that starts "#Q=" must be a quiz, such as "#Q=[S](T)IO".');
  }
}
