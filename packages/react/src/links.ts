// A game in the query of a link. The moves are plain notation, so that a link can be read, and written by hand.
import { type AnyPosition, type GameDefinition, GameError, GameHistory, locateError } from '@gridgames/core';

type History = GameHistory<AnyPosition>;

/** What a link carries. */
export interface LinkedGame {
  /** The moves, at the place to show. */
  readonly history: History;
  /** Player 1's and player 2's. */
  readonly names?: readonly [string, string];
}

function toBase64(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function readTree(text: string): unknown {
  try {
    const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
  } catch {
    throw new GameError('malformed', 'The link is damaged; it may have been cut short.');
  }
}

/** The query, such as "moves=f5+d6&at=1", of a link to a game: its variations and comments too, if it has any. */
export function writeLink(game: GameDefinition, { history, names }: LinkedGame): string {
  const query = new URLSearchParams();
  const saved = history.toJSON();
  const start = history.goTo(0).current;
  const end = history.mainLine();
  const hasNotes = saved.comment || saved.nodes.some(({ comment, mark }) => comment || mark);
  if (hasNotes || saved.nodes.length > end.index) {
    query.set('tree', toBase64(JSON.stringify(saved)));
  } else {
    const isUsual = start.key() === game.rules.create(game.presets).key();
    if (!isUsual) query.set('position', start.key());
    const words = end.moves.map((move) => start.formatMove(move));
    if (words.length > 0 || isUsual) query.set('moves', words.join(' '));
    if (history.index < end.index) query.set('at', String(history.index));
  }
  if (names) {
    query.set('first', names[0]);
    query.set('second', names[1]);
  }
  return query.toString();
}

function readHistory({ rules, presets }: GameDefinition, query: URLSearchParams): History {
  const [tree, key, moves] = ['tree', 'position', 'moves'].map((name) => query.get(name)?.trim());
  if (tree) return GameHistory.fromJSON(rules, readTree(tree));
  let position = key ? rules.fromKey(key) : rules.fromNotation(moves ?? '', presets);
  for (const [index, word] of (key && moves ? moves.split(/[\s,]+/) : []).entries()) {
    try {
      position = position.play(position.parseMove(word));
    } catch (error) {
      throw locateError(error, `Move ${index + 1}`);
    }
  }
  const history = GameHistory.from(position.start, position.moves());
  return query.has('at') ? history.goTo(Number(query.get('at'))) : history;
}

/**
 * The game in a link's query; null if it has none. Every move is checked.
 * @throws GameError with a message that is fit to show.
 */
export function readLink(game: GameDefinition, text: string): LinkedGame | null {
  const query = new URLSearchParams(text);
  if (!['tree', 'position', 'moves'].some((name) => query.has(name))) return null;
  const [first, second] = [query.get('first'), query.get('second')];
  return { history: readHistory(game, query), ...(first && second && { names: [first, second] }) };
}
