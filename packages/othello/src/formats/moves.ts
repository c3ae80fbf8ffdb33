// Moves as files write them, and the notes that go with them.
import { GameError } from '@gridgames/core';
import { type MoveReader, type MoveText, playTree, type Warnings } from '@gridgames/core/formats';
import type { Othello } from '../othello';
import type { Draft, GameRecord } from './record';

/** A square or a pass. "Parallel" does not start with one. */
export const MOVE = /(?:pass|pa|ps)(?![a-z](?!\d))|--+|@@@@|[a-z]\d+/.source;

/** Puts back a forced pass that was left out, and checks the side that the file names, if it does. */
export const readMove: MoveReader<Othello> = (position, { move: written, player }) => {
  const move = position.parseMove(written);
  // Some servers end a game with a pass by each side.
  if (move === 'pass' && position.outcome) return [];
  if (position.mustPass && (player ? player !== position.turn : move !== 'pass')) return ['pass', move];
  if (player && player !== position.turn && !position.outcome) {
    throw new GameError('malformed', `It is ${player === 1 ? 'White' : 'Black'}'s turn.`);
  }
  return [move];
};

/** By a game's start, which every edit of its history shares: the part of `tags.comments` that repeats the history. */
const repeatedComments = /* @__PURE__ */ new WeakMap<Othello, string>();

/** Plays PGN's moves. Their comments and variations go in the history, and as text in the tag `comments` too. */
export function playMoveText(
  start: Othello,
  { root, asides }: MoveText,
  tags: Map<string, string>,
  warnings: Warnings,
): Draft {
  const played = playTree(start, root, readMove, warnings);
  if (asides.length > 0 && played.history) {
    const repeated = `${tags.has('comments') ? '; ' : ''}${asides.join('; ')}`;
    repeatedComments.set(start, repeated);
    tags.set('comments', (tags.get('comments') ?? '') + repeated);
  }
  return { ...played, tags };
}

/** A record's tags, for a writer that writes its history too. */
export function tagsToWrite({ position, history, tags }: GameRecord): Map<string, string> {
  const kept = new Map(Object.entries(tags));
  const repeated = history && repeatedComments.get(position.start);
  if (!repeated || !tags.comments?.endsWith(repeated)) return kept;
  if (tags.comments === repeated && !repeated.startsWith(';')) kept.delete('comments');
  else kept.set('comments', tags.comments.slice(0, -repeated.length));
  return kept;
}
