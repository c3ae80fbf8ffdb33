import type { BotContext } from './bots/bot';
import type { BotOptions, Engine, EngineOptions } from './bots/engine';
import type { Level } from './bots/level';
import type { GameFormats } from './formats/game-formats';
import type { GridGame } from './grid-game';
import type { GridPosition } from './grid-position';
import type { Player, Token } from './player';
import type { MoveOf } from './position';

/** A position of whichever board game. */
export interface AnyPosition extends GridPosition<AnyPosition> {}

/** A player's pieces, and how to draw them. */
export interface Piece extends Token {
  /** The two sides' shapes differ, for a view that cannot tell them apart by colour. */
  readonly shape: 'disc' | 'ring' | 'cross';
  /** Such as "#f43f3f". */
  readonly color: string;
}

/** One of the rules' options, described well enough to make a flag or a form's field from it. */
export type OptionSpec = {
  /** Its key in the rules' options. */
  readonly name: string;
  /** A phrase in lower case: "how many in a row win". */
  readonly label: string;
} & (
  | {
      readonly kind: 'number';
      readonly default: number;
      readonly min: number;
      readonly max: number;
      /** The gap between allowed values; 1 unless given. */
      readonly step?: number;
    }
  | { readonly kind: 'switch'; readonly default: boolean }
);

/** What every board game's `./engine` entry has. */
export interface EngineModule<P extends GridPosition<P>> {
  /** An engine of one's own, to be disposed of after use. */
  createEngine(options?: EngineOptions): Engine<P>;
  /** Makes a bot. Its type is written as a method, so that one game's definition is assignable to `GameDefinition`. */
  createBot(
    level: Level | number,
    options?: BotOptions<P>,
  ): { bot(position: P, context?: BotContext): MoveOf<P> | Promise<MoveOf<P>> }['bot'];
}

/** A move that the engine finds worse than another, for a definition to explain. */
export interface Mistake<P extends GridPosition<P> = AnyPosition> {
  /** Before the move, which does not end the game. */
  readonly position: P;
  readonly played: MoveOf<P>;
  readonly better: MoveOf<P>;
  /** The play that the engine expects after the move. */
  readonly punishment: readonly MoveOf<P>[];
  /** What to call each side: "Yellow". */
  readonly names: Readonly<Record<Player, string>>;
}

/** All that an app needs to offer a board game. Each game's `./definition` entry has one. */
export interface GameDefinition<P extends GridPosition<P> = AnyPosition> {
  /** Its name in commands, links and stored games: "gomoku". Several games may share one set of rules. */
  readonly id: string;
  /** Other spellings of the id. */
  readonly aliases: readonly string[];
  /** Its name for players: "Connect Four". */
  readonly title: string;
  /** One line for a menu. */
  readonly summary: string;
  /** A few opening moves in its notation, to show how a position is written. */
  readonly sampleMoves: string;

  readonly rules: GridGame<P, object>;
  /** The options that a player may set. */
  readonly options: readonly OptionSpec[];
  /** The options that make the rules this game, where their own defaults do not: `rules.create(presets)` starts it. */
  readonly presets?: object;
  /** Whether a game may begin with the Swap2 opening. It needs an engine, which plays the opening for every bot. */
  readonly offersSwap2?: boolean;
  /** What it takes to win, as a phrase: "get 4 in a row". */
  goal(position: P): string;
  /** How many pieces each player has, where that decides the game. The engine's scores then count pieces too. */
  tally?(position: P): Readonly<Record<Player, number>>;
  /** The customary name of the opening that a game has followed, where openings have names. */
  openingName?(position: P): string | null;
  /** Why a move was bad, as a sentence in the game's own words: "Yellow threatened column 2." Null if the board shows no plain reason. */
  explainMistake?(mistake: Mistake<P>): string | null;
  /** The official totals of such a game, once it is over. */
  finalScore?(position: P): Readonly<Record<Player, number>> | null;

  /** What a move names. */
  readonly moveKind: 'column' | 'square';
  /** Pairs of pieces, player 1's first. Where there are several pairs, the players choose one. */
  readonly pieces: readonly (readonly [Piece, Piece])[];
  /** Whether player 1 always has the first of the pair. Otherwise a person keeps their pieces for a whole match. */
  readonly piecesFollowTurnOrder?: boolean;
  /** An upright frame with holes, a cloth of squares, lines between cells, or lines that cross at each cell. */
  readonly boardStyle: 'holes' | 'squares' | 'lines' | 'points';
  /** Whether to mark the legal moves, because they are not simply the empty cells. */
  readonly showsLegalMoves?: boolean;
  /** The pieces of pictures and pages, where they are not those of text: gomoku's X and O are stones there. */
  readonly picturePieces?: readonly [Piece, Piece];
  /** Empty cells that the player to move may not play, and that a view should cross out. */
  forbiddenMoves?(position: P): readonly MoveOf<P>[];

  /** Imports the engine, which is large. A game without one is played by Monte Carlo tree search. */
  loadEngine?(): Promise<EngineModule<P>>;
  /** Imports the reader and the writer of its files. A game without them is read with `rules.fromNotation`. */
  loadFormats?(): Promise<GameFormats<P>>;
}

/** The part of a definition that says how to draw a game. It is apart so that a picture need not import an engine. */
export type BoardLook<P extends GridPosition<P> = AnyPosition> = Pick<
  GameDefinition<P>,
  'title' | 'moveKind' | 'pieces' | 'picturePieces' | 'boardStyle' | 'showsLegalMoves' | 'forbiddenMoves'
>;
