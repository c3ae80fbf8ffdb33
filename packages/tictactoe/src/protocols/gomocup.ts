import { describeValue, GameError, isGameError, opponent, type Player } from '@gridgames/core';
import type { Connection, Engine } from '@gridgames/core/bots';
import { bestSoFar, ENGINE_NAME, MAX_TIMER_MS, readCommands } from '@gridgames/engine-kit/serving';
import { TicTacToe } from '../tictactoe';
import { GomocupInfo } from './gomocup-info';
import { readOpening, timedTurn, writeAnswer } from './gomocup-swap2';
import { OPPONENT, OWN, optionsOf, parseNumbers } from './gomocup-text';
import { quickMove } from './quick-move';

/** How {@link serveGomocup} plays. With neither limit and none from the manager, it thinks for a second a move. */
export interface GomocupOptions {
  /** In plies. */
  depth?: number;
  /** The most time for one move. */
  timeMs?: number;
  /** For the answer to `ABOUT`. */
  version?: string;
}

type Rows = (Player | null)[][];

const DEFAULT_TIME_MS = 1000;

function emptyRows(width: number, height: number): Rows {
  return TicTacToe.create({ rows: height, cols: width }).grid.toRows();
}

/** Turns Black and White into own and opponent's stones, or back: the engine's stones are 1 only if it is Black. */
function seenBy(player: Player, rows: Rows): Rows {
  return player === OWN ? rows : rows.map((row) => row.map((stone) => stone && opponent(stone)));
}

/** Puts a stone on an empty cell, or with null takes one off. */
function withStone(rows: Rows, [x, y]: number[], stone: Player | null): Rows {
  const old = rows[y!]?.[x!];
  if (old === undefined) {
    const last = `${rows[0]!.length - 1},${rows.length - 1}`;
    throw new GameError('off-board', `${x},${y} is off the board; choose 0,0 to ${last}.`);
  }
  if (old && stone) throw new GameError('occupied', `${x},${y} is taken.`);
  if (!old && !stone) throw new GameError('malformed', `${x},${y} has no stone.`);
  return rows.with(y!, rows[y!]!.with(x!, stone));
}

/** A command that is refused changes nothing. */
class GomocupSession {
  private board: Rows | null = null;
  readonly info = new GomocupInfo();
  /** Ends the search of the command in hand. */
  stop: AbortSignal | undefined;

  constructor(
    private readonly engineFor: (maxBytes: number) => Engine<TicTacToe>,
    private readonly options: GomocupOptions,
  ) {}

  private get rows(): Rows {
    if (this.board) return this.board;
    throw new GameError('malformed', 'There is no board yet; send START.');
  }

  /** `block` has the lines between a command and its DONE. */
  async answer(command: string, text: string, block: readonly string[]): Promise<string> {
    switch (command) {
      case 'START': {
        const [size] = parseNumbers(text, 'SIZE');
        return this.start(size!, size!);
      }
      case 'RECTSTART': {
        const [width, height] = parseNumbers(text, 'WIDTH,HEIGHT');
        return this.start(width!, height!);
      }
      case 'RESTART':
        return this.start(this.rows[0]!.length, this.rows.length);
      case 'BEGIN':
        return this.move(this.rows);
      case 'TURN':
        return this.move(withStone(this.rows, parseNumbers(text, 'X,Y'), OPPONENT));
      case 'BOARD':
        return this.move(this.readBoard(block));
      case 'SWAP2BOARD':
        return this.swap2(block);
      case 'TAKEBACK':
        this.board = withStone(this.rows, parseNumbers(text, 'X,Y'), null);
        return 'OK';
      case 'PLAY':
        return this.place(this.rows, parseNumbers(text, 'X,Y'));
      case 'ABOUT':
        return `name="${ENGINE_NAME}"${this.options.version ? `, version="${this.options.version}"` : ''}`;
      default:
        return `UNKNOWN ${describeValue(command)} is not supported.`;
    }
  }

  private start(width: number, height: number): string {
    const rows = emptyRows(width, height);
    // Before the first START, the clock that was sent is this game's.
    if (this.board) this.info.resetClock();
    this.board = rows;
    return 'OK';
  }

  private readBoard(block: readonly string[]): Rows {
    return block.reduce(
      (rows, line) => {
        const [x, y, field] = parseNumbers(line, 'X,Y,FIELD');
        if (field === OWN || field === OPPONENT) return withStone(rows, [x!, y!], field);
        throw new GameError('malformed', `The field of ${x},${y} must be 1 or 2, not ${field}.`);
      },
      emptyRows(this.rows[0]!.length, this.rows.length),
    );
  }

  private place(rows: Rows, point: number[]): string {
    this.board = withStone(rows, point, OWN);
    return point.join(',');
  }

  /** Undefined where neither the manager nor the options set a time. */
  private get timeMs(): number | undefined {
    const { thinkingMs } = this.info;
    const { timeMs } = this.options;
    return thinkingMs === Infinity ? timeMs : Math.min(thinkingMs, timeMs ?? Infinity);
  }

  private async search(position: TicTacToe, timeMs: number | undefined, leftMs: number): Promise<number> {
    const engine = this.engineFor(this.info.maxBytes);
    const ranking = await bestSoFar<number>(
      (limits) => engine.bestMoves(position, limits),
      { depth: this.options.depth, timeMs, signal: this.stop },
      leftMs,
    );
    return ranking?.[0]?.move ?? quickMove(position);
  }

  private async move(rows: Rows): Promise<string> {
    const started = performance.now();
    const options = optionsOf(this.info.rule);
    // The colours matter only in renju, where nobody passes, so the number of stones tells them.
    const turn = options.renju && rows.flat().filter(Boolean).length % 2 === 1 ? 2 : 1;
    const position = TicTacToe.fromRows(seenBy(turn, rows), turn, options);
    const move = await this.search(position, this.timeMs, this.info.leftMs);
    this.info.spend(performance.now() - started);
    const { cols } = position.grid;
    return this.place(rows, [move % cols, Math.floor(move / cols)]);
  }

  /** Half the time is for the choice, and half for the move that comes with choosing White. */
  private async swap2(points: readonly string[]): Promise<string> {
    const { info, rows } = this;
    const started = performance.now();
    const start = TicTacToe.create({ ...optionsOf(info.rule), rows: rows.length, cols: rows[0]!.length });
    const given = readOpening(start, points);
    const halfMs = (this.timeMs ?? DEFAULT_TIME_MS) / 2;

    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), Math.min(0.75 * info.thinkingMs, MAX_TIMER_MS));
    this.stop?.addEventListener('abort', () => late.abort());
    const opening = await timedTurn(this.engineFor(info.maxBytes), given, halfMs, late.signal).finally(() =>
      clearTimeout(timer),
    );

    let { position } = opening;
    const takesWhite = opening.chosen.at(-1) === 'white';
    if (takesWhite) {
      position = position.play(
        await this.search(position, halfMs, info.leftMs - (performance.now() - started)),
      );
    }
    info.spend(performance.now() - started);
    // While the colours are open, a TURN can only come from an opponent who has taken White.
    this.board = seenBy(takesWhite ? 2 : 1, position.grid.toRows());
    return writeAnswer(given.position, position);
  }
}

/**
 * Answers the Piskvork protocol of the Gomocup tournament, until `END` or the end of the lines. It plays five or
 * more in a row, exactly five (`INFO rule 1`) and renju (`INFO rule 4`) on boards up to 26x26, and opens by Swap2.
 * Once the input has closed, a search gets two more seconds at most.
 *
 * The manager's `max_memory` is a limit on the whole process. To keep to it, give a function in place of the engine:
 * it is called before each move with the limit in bytes, or Infinity, and returns the engine to use.
 *
 * @example
 * ```ts
 * import { createEngine } from '@gridgames/tictactoe/engine';
 * import { serveGomocup } from '@gridgames/tictactoe/protocols';
 *
 * const lines = ['START 20', 'INFO timeout_turn 200', 'TURN 10,10', 'END'];
 * await serveGomocup(createEngine(), { lines, send: console.log });
 * ```
 */
export async function serveGomocup(
  engine: Engine<TicTacToe> | ((maxBytes: number) => Engine<TicTacToe>),
  connection: Connection,
  options: GomocupOptions = {},
): Promise<void> {
  const session = new GomocupSession(typeof engine === 'function' ? engine : () => engine, options);
  let open: { command: string; block: string[] } | null = null;
  const reply = async (command: string, text: string, block: string[] = []) => {
    try {
      connection.send(await session.answer(command, text, block));
    } catch (error) {
      if (!isGameError(error)) throw error;
      connection.send(`ERROR ${error.message}`);
    }
  };

  for await (const { line, stop } of readCommands(connection, { last: /^END(\s|$)/i })) {
    session.stop = stop;
    const word = line.split(/\s/, 1)[0]!;
    const [command, text] = [word.toUpperCase(), line.slice(word.length).trim()];
    if (!line) continue;
    if (command === 'END') return;
    if (command === 'INFO') session.info.read(text);
    else if (open && command === 'DONE') {
      await reply(open.command, '', open.block);
      open = null;
    } else if (open) open.block.push(line);
    else if (command === 'BOARD' || command === 'SWAP2BOARD') open = { command, block: [] };
    else await reply(command, text);
  }
}
