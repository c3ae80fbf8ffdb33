import { checkChoice, checkOptions } from './checks';
import { describeValue, locateError } from './errors';
import { Grid } from './grid';
import type { GridPosition } from './grid-position';
import { readKey, readKeyBoard } from './key';
import { cleanText } from './notation';
import type { Player, Tokens } from './player';
import { readSavedGame } from './saved-game';

/** The functions that start and load a board game, such as `Othello.create`. The loaders throw a GameError that says where the error is. */
export interface GridGame<P extends GridPosition<P>, Options> {
  /** The `game` of its positions and saves. */
  readonly id: string;
  /** How `toString` shows the pieces, unless it is given others. */
  readonly tokens: Tokens;
  /** Creates a new game. */
  create(options?: Options): P;
  /** A game after these moves from the usual start. */
  fromNotation(text: string, options?: Options): P;
  /** A game that starts from this board, top row first. The rows give its size; the players' numbers of pieces are not checked. */
  fromRows(rows: readonly (readonly (Player | null)[])[], turn: Player, options?: Options): P;
  /** Loads a game that `toJSON` saved. Every move is checked. */
  fromJSON(data: unknown): P;
  /** A game that starts from the position that `key()` described. */
  fromKey(key: string): P;
}

/** What {@link defineGridGame} needs to know about one game. */
export interface GridRules<P extends GridPosition<P>, Options> {
  readonly id: string;
  readonly tokens: Tokens;
  /** Every option, with the value that it has unless given. */
  readonly defaults: Required<Options>;
  /** Other defaults, where an option that was given calls for them. */
  defaultsFor?(given: Record<string, unknown>): Partial<Options>;
  /** Refuses values that are out of range. They come from the caller unchecked, whatever their type says. */
  checkOptions(options: Required<Options>): void;
  /** The options that a board's size implies. */
  sizeOptions(grid: Grid<Player>): Partial<Options>;
  /** The board of a new game. */
  usualBoard(options: Required<Options>): Grid<Player>;
  /** A start position. Refuses a board that breaks the rules. */
  setUp(grid: Grid<Player>, turn: Player, options: Required<Options>): P;
  /** Cuts a game's notation, trimmed and in lower case, into its moves. */
  splitNotation(text: string, options: Required<Options>): readonly string[];
  /** Plays one move of a game's notation, where that takes more than `play`. */
  playWritten?(position: P, move: unknown): P;
}

/** Builds a game's loaders, with their checks and messages, from its rules. */
export function defineGridGame<P extends GridPosition<P>, Options extends object>(
  rules: GridRules<P, Options>,
): GridGame<P, Options> {
  const { id, tokens, defaults, playWritten = (position, move) => position.play(move) } = rules;

  function completeOptions(given: unknown, implied: Partial<Options> = {}): Required<Options> {
    const chosen = checkOptions(given, Object.keys(defaults));
    const options: Record<string, unknown> = { ...defaults, ...rules.defaultsFor?.(chosen), ...implied };
    for (const [name, value] of Object.entries(chosen)) {
      if (value === undefined) continue;
      if (name in implied) checkChoice(`On this board, ${name}`, value, [options[name]], 'invalid-board');
      options[name] = value;
    }
    rules.checkOptions(options as Required<Options>);
    return Object.freeze(options) as Required<Options>;
  }

  function replay<Step>(start: P, steps: readonly Step[], play: (position: P, step: Step) => P): P {
    let position = start;
    for (const [index, step] of steps.entries()) {
      try {
        position = play(position, step);
      } catch (error) {
        throw locateError(error, `Move ${index + 1}, ${describeValue(step)}`);
      }
    }
    return position;
  }

  function create(given?: unknown): P {
    const options = completeOptions(given);
    return rules.setUp(rules.usualBoard(options), 1, options);
  }

  function fromNotation(text: string, options?: Options): P {
    const start = create(options);
    const written = rules.splitNotation(cleanText(text), start.options as Required<Options>);
    return replay(start, written, (position, move) => playWritten(position, position.parseMove(move)));
  }

  function fromRows(rows: readonly (readonly (Player | null)[])[], turn: Player, given?: unknown): P {
    const grid = Grid.fromRows(rows);
    const options = completeOptions(given, rules.sizeOptions(grid));
    for (const [index, row] of rows.entries()) {
      for (const cell of row) checkChoice(`A cell in row ${index + 1}`, cell, [1, 2, null], 'invalid-board');
    }
    return rules.setUp(grid, checkChoice('The turn', turn, [1, 2], 'invalid-board'), options);
  }

  function fromJSON(data: unknown): P {
    const { options, start, moves } = readSavedGame(data, id, Object.keys(defaults));
    const first = start ? fromRows(start.rows, start.turn, options) : create(options);
    return replay(first, moves, (position, move) => position.play(move));
  }

  function fromKey(key: string): P {
    const { options, board, turn } = readKey(key, id, defaults);
    return fromRows(readKeyBoard(board, create(options).grid), turn, options);
  }

  return { id, tokens, create, fromNotation, fromRows, fromJSON, fromKey };
}
