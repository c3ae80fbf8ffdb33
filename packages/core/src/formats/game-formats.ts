import type { GridPosition } from '../grid-position';
import type { GameRecord, ReadOptions, ReadRecord } from './record';

/** What every board game's `./formats` entry has. The rules' options, where a text does not give them, go in `options`. */
export interface GameFormats<P extends GridPosition<P>> {
  /** The formats that `writeGames` writes. */
  readonly FORMATS: readonly string[];
  /** Reads every form that the game has, in any mixture. */
  readGames(text: string, options?: ReadOptions): Iterable<ReadRecord<P>>;
  /** The same reader, for a text that comes in pieces of any length. */
  streamGames(
    chunks: AsyncIterable<string> | Iterable<string>,
    options?: ReadOptions,
  ): AsyncIterable<ReadRecord<P>>;
  /** Refuses what the format cannot hold. */
  writeGames(records: Iterable<GameRecord<P>>, format: string): string;
  /** A line that `readGames` reads back: the moves, or for a game that has a start of its own, the board. */
  writePosition(position: P): string;
  /** Whether a text starts with what only this game's files have. */
  recognizes(text: string): boolean;
}
