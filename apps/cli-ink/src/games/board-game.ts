import type { GridGame, GridPosition, Player, Token, Tokens } from '@gridgames/core';
import type { Bot, BotOptions, Engine, EngineOptions, Level } from '@gridgames/core/bots';
import type { PositionFormats } from '../analysis/positions';

/** A position of whichever game. */
export interface AnyPosition extends GridPosition<AnyPosition> {}

/** A token, and how the screens draw it. */
export interface Look extends Token {
  /** The two sides' differ, so that colour is never all that tells them apart. */
  readonly shape: 'disc' | 'ring' | 'cross';
  /** An index into the terminal's 256 colours. */
  readonly color: number;
}

/** The part of a game's `./engine` entry that the app uses. */
export interface EngineEntry {
  createEngine(options?: EngineOptions): Engine<AnyPosition>;
  createBot(level: Level, options?: BotOptions<AnyPosition>): Bot<AnyPosition>;
}

/** All that the app knows about one board game. */
export interface BoardGame<P extends GridPosition<P> = AnyPosition> {
  /** The command. */
  readonly name: string;
  /** Other spellings that the command answers to. */
  readonly aliases: readonly string[];
  readonly title: string;
  readonly summary: string;
  /** Arguments worth showing in `--help`. */
  readonly examples: readonly string[];
  readonly rules: GridGame<P, object>;
  /** The rules' options as flags, such as `--rows <n>`, each with its help. */
  readonly flags: Readonly<Record<string, string>>;
  /** Options that hold unless a flag says otherwise. */
  readonly presets?: object;
  /** Loaded on first use, to keep the start quick. */
  readonly loadEngine: () => Promise<unknown>;
  /** Arguments worth showing in the help of `solve`, `analyze` and `review`. */
  readonly positionExamples: readonly string[];
  readonly formats?: PositionFormats<P>;

  /** Pairs of looks, the usual starter's first. With more than one pair, the first player picks. */
  readonly looks: readonly (readonly [Look, Look])[];
  /** Whether the starter always has the first look. Otherwise a person keeps theirs for the whole match. */
  readonly looksFollowSeats?: boolean;
  /** What a move names, and so how the cursor moves. */
  readonly aim: 'column' | 'square';
  /** The board's own colours, if it has them, and whether lines part its cells. */
  readonly surface: {
    readonly color?: { readonly plain: number; readonly marked: number };
    readonly ruled?: boolean;
  };
  readonly showsLegalMoves?: boolean;
  /** The pause before a move by `--bot random`, where the usual one is too short to see what it changed. */
  readonly randomBotDelayMs?: number;

  /** What it takes to win. */
  goal(position: P): string;
  /** The board for the line mode, with the names of its columns and rows. */
  diagram(position: P, tokens: Tokens): string;
  /** How many pieces each player has, where that decides the game. */
  tally?(position: P): Readonly<Record<Player, number>>;
  /** The official totals of such a game, once it is over. */
  finalScore?(position: P): Readonly<Record<Player, number>> | null;
}
