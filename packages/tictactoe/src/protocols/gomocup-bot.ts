import { checkInteger, checkObject, checkOptions, type Swap2 } from '@gridgames/core';
import type { Bot, BotContext, Connection } from '@gridgames/core/bots';
import { lineReader, movesSince, programBot, takeTurns } from '@gridgames/engine-kit/client';
import type { TicTacToe } from '../tictactoe';
import { readAnswer } from './gomocup-swap2';
import { formatPoint, NO_MATCH_LIMIT, OPPONENT, OWN, parsePoint, ruleOf } from './gomocup-text';

/** Options of {@link gomocupBot}. */
export interface GomocupBotOptions {
  /** The time for each move, 1000 unless given. */
  timeMs?: number;
  /** More to send by `INFO` before each game, such as `{ max_memory: 83886080 }`. */
  info?: Readonly<Record<string, string | number>>;
}

/** What {@link gomocupBot} returns. */
export type GomocupBot = Bot<TicTacToe> & {
  /**
   * Asks the program, by SWAP2BOARD, for its whole turn in an opening. A program that takes White
   * makes White's move too, and the bot gives that move when it is next asked about that position.
   */
  swap2Turn(opening: Swap2<TicTacToe>, context?: BotContext): Promise<Swap2<TicTacToe>>;
};

const DEFAULT_TIME_MS = 1000;

/** The lines of a BOARD command: the start's stones, then the moves in order, as renju programs need them. */
function stonesOf(position: TicTacToe): string[] {
  const { grid, start, turn } = position;
  const setUp = start.grid
    .toRows()
    .flat()
    .flatMap((stone, cell) => (stone ? cell : []));
  const owners = grid.toRows().flat();
  return [...setUp, ...position.moves()].map(
    (cell) => `${formatPoint(position, cell)},${owners[cell] === turn ? OWN : OPPONENT}`,
  );
}

/**
 * A bot whose moves come from a program that speaks the Piskvork protocol of the Gomocup tournament. A game is sent
 * whole only when it is new to the program, so one bot can play any number. It throws if the program refuses a
 * command or ends. Starting and ending the program is up to the caller.
 *
 * @example
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 * import { gomocupBot } from '@gridgames/tictactoe/protocols';
 *
 * const bot = gomocupBot({ lines: ['OK', '7,7'], send: console.log }, { timeMs: 100 });
 * const game = TicTacToe.create({ rows: 15, cols: 15, connect: 5 });
 * console.log(game.formatMove(await bot(game))); // h8
 * ```
 */
export function gomocupBot(connection: Connection, options?: GomocupBotOptions): GomocupBot {
  const given = checkOptions(options, ['timeMs', 'info']);
  const info = {
    timeout_turn: checkInteger('timeMs', given.timeMs ?? DEFAULT_TIME_MS, 0),
    timeout_match: 0,
    time_left: NO_MATCH_LIMIT,
    ...checkObject('info', given.info ?? {}, 'invalid-options'),
  };
  const readLine = lineReader(connection);
  /** The game as the program has it; null where that is in doubt. */
  let known: TicTacToe | null = null;
  /** The move that came with the program's choice of White. */
  let promised: { key: string; move: number } | null = null;
  const inTurn = takeTurns();

  /** MESSAGE and DEBUG lines are skipped, as is whatever else a program prints. */
  async function ask(...command: string[]): Promise<string> {
    const answer = command[0]!.includes('START') ? /^OK$/i : /^(SWAP$|-?\d+\s*,)/i;
    for (const line of command) connection.send(line);
    for (;;) {
      const line = await readLine();
      if (/^(ERROR|UNKNOWN)\b/i.test(line)) throw new Error(`The program refused "${command[0]}": ${line}`);
      if (/^SUGGEST\b/i.test(line)) return ask(line.replace(/^SUGGEST/i, 'PLAY'));
      if (answer.test(line)) return line;
    }
  }

  async function newGame(position: TicTacToe): Promise<void> {
    const rule = ruleOf(position.options);
    const { rows, cols } = position.grid;
    await ask(rows === cols ? `START ${cols}` : `RECTSTART ${cols},${rows}`);
    for (const [key, value] of Object.entries({ rule, ...info })) connection.send(`INFO ${key} ${value}`);
  }

  function commandFor(position: TicTacToe, unseen: readonly number[] | null): string[] {
    if (unseen?.length === 1) return [`TURN ${formatPoint(position, unseen[0]!)}`];
    return position.grid.isEmpty ? ['BEGIN'] : ['BOARD', ...stonesOf(position), 'DONE'];
  }

  function tellClock({ timeLeftMs = Infinity }: BotContext): void {
    if (timeLeftMs < NO_MATCH_LIMIT) connection.send(`INFO time_left ${Math.floor(timeLeftMs)}`);
  }

  async function askMove(position: TicTacToe, context: BotContext): Promise<number> {
    if (promised?.key === position.key()) return promised.move;
    promised = null;
    const unseen = movesSince(known, position);
    known = null;
    if (!unseen) await newGame(position);
    tellClock(context);
    const move = parsePoint(position, await ask(...commandFor(position, unseen)));
    known = position.play(move);
    return move;
  }

  async function askSwap2(opening: Swap2<TicTacToe>, context: BotContext): Promise<Swap2<TicTacToe>> {
    const { position } = opening;
    known = null;
    await newGame(position);
    tellClock(context);
    const points = position.moves().map((move) => formatPoint(position, move));
    const { opening: next, move } = readAnswer(opening, await ask('SWAP2BOARD', ...points, 'DONE'));
    promised = move === undefined ? null : { key: position.key(), move };
    return next;
  }

  return Object.assign(programBot<TicTacToe>('tictactoe', askMove, inTurn), {
    swap2Turn: (opening: Swap2<TicTacToe>, context: BotContext = {}) =>
      inTurn(() => askSwap2(opening, context), context.signal),
  });
}
