// Games are kept as bare lists of squares, with no index. Discs never leave the board, so a game can only have reached
// a position if its first moves filled exactly that position's squares. Most games fail that test within a few moves,
// and the rest fall into a few distinct lines, each of which is replayed once.
import {
  describeValue,
  GameError,
  type Symmetry,
  symmetriesOf,
  transform,
  transformSquare,
} from '@gridgames/core';
import type { GameRecord } from '../formats/record';
import { type Othello, type OthelloMove, playWritten } from '../othello';
import { checkOthello } from './check';

type PlayedRecord = Pick<GameRecord, 'position' | 'result'>;

/** A move, and how the games that played it ended. */
export interface ExploredMove {
  readonly move: OthelloMove;
  /** An unfinished game with no recorded result counts here alone. */
  readonly games: number;
  readonly blackWins: number;
  readonly draws: number;
  readonly whiteWins: number;
}

/** What {@link createExplorer} makes. */
export interface Explorer {
  /** How many games it holds. */
  readonly games: number;
  /** Takes one more, as from a file that is read a piece at a time. */
  add(record: PlayedRecord): void;
  /**
   * What was played from a position, in that position's orientation; the most played first.
   * Moves that are mirror images, on a symmetrical board, are one entry under the most played of them.
   */
  moves(position: Othello): readonly ExploredMove[];
}

type Result = 'blackWins' | 'draws' | 'whiteWins' | null;

interface Game {
  /** A character for each disc placed, whose code is its square. */
  readonly squares: string;
  readonly result: Result;
}

/** The games that share a start. */
interface Collection {
  readonly start: Othello;
  readonly games: Game[];
}

/** The position asked about, seen another way. */
interface Image {
  readonly key: string;
  /** For each of the image's squares, the square of the position itself. */
  readonly sources: readonly number[];
}

function resultOf({ result, position: { outcome } }: PlayedRecord): Result {
  if (typeof result === 'number') return result === 0 ? 'draws' : result > 0 ? 'blackWins' : 'whiteWins';
  if (!outcome) return null;
  if (outcome.kind === 'draw') return 'draws';
  return outcome.winner === 1 ? 'blackWins' : 'whiteWins';
}

function imageOf(position: Othello, symmetry: Symmetry): Image {
  const { grid } = position;
  const sources: number[] = [];
  for (let square = 0; square < grid.rows * grid.cols; square++) {
    sources[transformSquare(square, symmetry, grid)] = square;
  }
  return { key: transform(position, symmetry).key(), sources };
}

/** The games whose first `plies` moves fill the squares of one of the images, by those moves. */
function candidates(games: readonly Game[], plies: number, position: Othello, images: readonly Image[]) {
  const cells = position.grid.toRows().flat();
  const imagesWithDisc = cells.map((_, square) =>
    images.reduce((set, { sources }, index) => (cells[sources[square]!] ? set | (1 << index) : set), 0),
  );
  const byLine = new Map<string, Game[]>();
  for (const game of games) {
    if (game.squares.length <= plies) continue;
    let possible = -1;
    for (let ply = 0; ply < plies && possible; ply++)
      possible &= imagesWithDisc[game.squares.charCodeAt(ply)]!;
    if (!possible) continue;
    const line = game.squares.slice(0, plies);
    if (!byLine.has(line)) byLine.set(line, []);
    byLine.get(line)!.push(game);
  }
  return byLine;
}

/** Each game that went on from the position, with its next move as the position's own orientation has it. */
function* continuations({ start, games }: Collection, position: Othello, images: readonly Image[]) {
  const plies = start.grid.count(null) - position.grid.count(null);
  if (start.options.size !== position.options.size || plies < 0) return;
  for (const [line, group] of candidates(games, plies, position, images)) {
    let reached = [...line].reduce((game, square) => playWritten(game, square.charCodeAt(0)), start);
    if (reached.mustPass && !position.mustPass) reached = reached.play('pass');
    const key = reached.key();
    const image = images.find((other) => other.key === key);
    if (!image) continue;
    for (const { squares, result } of group) {
      const move: OthelloMove = position.mustPass ? 'pass' : image.sources[squares.charCodeAt(plies)]!;
      yield { move, result };
    }
  }
}

function mostPlayedFirst(a: ExploredMove, b: ExploredMove): number {
  return b.games - a.games || Number(a.move) - Number(b.move);
}

function explore(collections: Iterable<Collection>, position: Othello): ExploredMove[] {
  const images = symmetriesOf(position).map((symmetry) => imageOf(position, symmetry));
  const tallies = new Map<OthelloMove, { -readonly [Field in keyof ExploredMove]: ExploredMove[Field] }>();
  for (const collection of collections) {
    for (const { move, result } of continuations(collection, position, images)) {
      const tally = tallies.get(move) ?? { move, games: 0, blackWins: 0, draws: 0, whiteWins: 0 };
      tallies.set(move, tally);
      tally.games++;
      if (result) tally[result]++;
    }
  }

  const mirrors = images.filter(({ key }) => key === position.key());
  const merged = [...tallies.values()].sort(mostPlayedFirst).filter((tally, index, ranked) => {
    const twin = ranked
      .slice(0, index)
      .find(({ move }) => mirrors.some(({ sources }) => sources[Number(move)] === tally.move));
    if (twin)
      for (const field of ['games', 'blackWins', 'draws', 'whiteWins'] as const) twin[field] += tally[field];
    return !twin;
  });
  return merged.sort(mostPlayedFirst);
}

/**
 * An opening explorer over these games. It finds a position at any stage of a game, whatever the orientation or the
 * order of moves. Only a game's main line counts, and its recorded result comes before what its board says.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { readGames } from '@gridgames/othello/formats';
 * import { createExplorer } from '@gridgames/othello/openings';
 *
 * const explorer = createExplorer(readGames('f5d6c3\nc4e3f6\nf5f6e6'));
 * const game = Othello.fromNotation('f5');
 * console.log(explorer.moves(game).map(({ move, games }) => `${game.formatMove(move)} ${games}`).join()); // d6 2,f6 1
 * ```
 */
export function createExplorer(records: Iterable<PlayedRecord>): Explorer {
  if (typeof records !== 'object' || !records?.[Symbol.iterator]) {
    throw new GameError('malformed', `The games must be a list, not ${describeValue(records)}.`);
  }
  const collections = new Map<string, Collection>();
  let last: Collection | undefined;
  let count = 0;

  function add(record: PlayedRecord): void {
    checkOthello(`Game ${count + 1}'s position`, record?.position);
    const { start } = record.position;
    // A file's games mostly share one start, which saves making its key.
    if (last?.start !== start) {
      last = { start, games: collections.get(start.key())?.games ?? [] };
      collections.set(start.key(), last);
    }
    const squares = record.position.moves().filter((move) => move !== 'pass');
    last.games.push({ squares: String.fromCharCode(...squares), result: resultOf(record) });
    count++;
  }

  for (const record of records) add(record);
  return {
    get games() {
      return count;
    },
    add,
    moves(position) {
      checkOthello('The position', position);
      return explore(collections.values(), position);
    },
  };
}
