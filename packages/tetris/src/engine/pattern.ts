// solution-finder's patterns, such as "T,[^T]p3" or "*!".

import { describeValue, GameError } from '@gridgames/core';
import { PIECE_TYPES } from '../pieces';

/** So many different pieces of a set, in every order. */
interface Element {
  readonly pieces: string;
  readonly count: number;
}

/** Alternatives, each a list of elements. */
export type Pattern = readonly (readonly Element[])[];

const MAX_QUEUES = 1_000_000;
/** A piece; a set with what follows it; or a character that starts neither. */
const ELEMENT = /([IOTLJSZ])|(\*|\[[^[\]]*\])(!|P\d*)?|[^\s,]/gu;

function malformed(text: string, cause: string): GameError {
  return new GameError('malformed', `In the pattern, ${describeValue(text)} ${cause}.`);
}

function parseSet(set: string): string {
  if (set === '*') return PIECE_TYPES.join('');
  const listed = set.slice(1, -1).replace(/[\s,]/g, '');
  const letters = listed.replace(/^\^/, '');
  if (/[^IOTLJSZ]/.test(letters)) throw malformed(set, 'may hold only the letters IOTLJSZ');
  if (new Set(letters).size < letters.length) throw malformed(set, 'has a piece twice');
  const pieces = PIECE_TYPES.filter((type) => letters.includes(type) === (letters === listed));
  if (pieces.length === 0) throw malformed(set, 'has no piece');
  return pieces.join('');
}

function parseElement([text, piece, set, suffix]: RegExpMatchArray): Element {
  if (piece) return { pieces: piece, count: 1 };
  if (text === 'P' || text === '!') throw malformed(text, 'must come right after a set, as in *p4 or [SZO]!');
  if (!set) throw malformed(text, 'is neither one of IOTLJSZ, nor *, nor a whole set such as [SZ]');
  const pieces = parseSet(set);
  if (!suffix) return { pieces, count: 1 };
  const count = suffix === '!' ? pieces.length : Number(suffix.slice(1));
  if (count < 1 || count > pieces.length)
    throw malformed(text, `must take from 1 to ${pieces.length} pieces`);
  return { pieces, count };
}

function lengthOf(elements: readonly Element[]): number {
  return elements.reduce((length, { count }) => length + count, 0);
}

function firstPieces(elements: readonly Element[], length: number): Element[] {
  let left = length;
  return elements.flatMap(({ pieces, count }) => {
    const kept = Math.min(count, left);
    left -= kept;
    return kept > 0 ? { pieces, count: kept } : [];
  });
}

function countQueues(elements: readonly Element[]): number {
  let queues = 1;
  for (const { pieces, count } of elements) {
    for (let taken = 0; taken < count; taken++) queues *= pieces.length - taken;
  }
  return queues;
}

/**
 * A pattern whose queues have `needed` pieces or more, cut to the first `usable`.
 * @throws GameError 'malformed', 'invalid-options' for too few pieces, or 'too-large'.
 */
export function parsePattern(text: unknown, needed: number, usable: number): Pattern {
  if (typeof text !== 'string') {
    throw new GameError(
      'invalid-options',
      `A pattern must be text, such as "*p7", not ${describeValue(text)}.`,
    );
  }
  const alternatives = text
    .toUpperCase()
    .split(/[;\n]/)
    .map((alternative) => Array.from(alternative.matchAll(ELEMENT), parseElement))
    .filter((elements) => elements.length > 0);
  const length = lengthOf(alternatives[0] ?? []);
  const other = alternatives.map(lengthOf).find((each) => each !== length);
  if (other) {
    throw new GameError(
      'malformed',
      `The pattern's parts must be equally long, not ${length} and ${other} pieces.`,
    );
  }
  if (length < needed) {
    throw new GameError(
      'invalid-options',
      `The board takes ${needed} pieces, and the pattern has ${length}.`,
    );
  }
  const pattern = alternatives.map((elements) => firstPieces(elements, usable));
  const queues = pattern.reduce((sum, elements) => sum + countQueues(elements), 0);
  if (queues > MAX_QUEUES) {
    const [has, max] = [queues, MAX_QUEUES].map((count) => count.toLocaleString('en'));
    throw new GameError(
      'too-large',
      `The pattern has ${has} queues, and the most is ${max}; fix more of its pieces.`,
    );
  }
  return pattern;
}

function ordersOf(pieces: string, count: number): string[] {
  if (count === 0) return [''];
  return [...pieces].flatMap((first) =>
    ordersOf(pieces.replace(first, ''), count - 1).map((rest) => first + rest),
  );
}

/** Each of a pattern's queues once, as letters, sorted. */
export function queuesOf(pattern: Pattern): string[] {
  const queues = pattern.flatMap((elements) =>
    elements.reduce(
      (starts, { pieces, count }) => {
        const orders = ordersOf(pieces, count);
        return starts.flatMap((start) => orders.map((order) => start + order));
      },
      [''],
    ),
  );
  return queues.sort().filter((queue, index) => queue !== queues[index - 1]);
}
