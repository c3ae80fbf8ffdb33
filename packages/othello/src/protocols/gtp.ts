import { describeValue, GameError, isGameError, type Player } from '@gridgames/core';
import type { Connection, Engine } from '@gridgames/core/bots';
import { bestSoFar, ENGINE_NAME, readCommands, shareOfClock } from '@gridgames/engine-kit/serving';
import { Othello, type OthelloMove } from '../othello';

/** How {@link serveGtp} plays. With neither limit and no clock, it thinks for a second a move. */
export interface GtpOptions {
  /** In plies. */
  depth?: number;
  /** The most time for one move. */
  timeMs?: number;
  /** The answer to `version`. */
  version?: string;
}

/** `moves` is how many moves the time is for; 0 means the rest of the game. */
interface Clock {
  readonly ms: number;
  readonly moves: number;
}

const syntaxError = (detail: string) => new GameError('malformed', `syntax error: ${detail}`);

function parseColor(text = ''): Player {
  if (/^b(lack)?$/i.test(text)) return 1;
  if (/^w(hite)?$/i.test(text)) return 2;
  throw syntaxError(`${describeValue(text)} is not black or white`);
}

function parseNumber(text = ''): number {
  if (text && Number.isFinite(Number(text))) return Number(text);
  throw syntaxError(`${describeValue(text)} is not a number`);
}

/** Runs `action`, and puts the protocol's own words before any refusal. */
function failingAs<T>(words: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw isGameError(error) ? new GameError(error.code, `${words}: ${error.message}`) : error;
  }
}

class GtpSession {
  /** The position after each command that moved, for `undo`. */
  private positions = [Othello.create()];
  private startingClock: Clock | null = null;
  private clocks: Record<Player, Clock | null> = { 1: null, 2: null };
  /** Ends the search of the command in hand. */
  stop: AbortSignal | undefined;

  // biome-ignore lint/suspicious/noConfusingVoidType: most commands have no answer
  readonly commands = new Map<string, (...args: string[]) => string | void | Promise<string>>(
    Object.entries({
      protocol_version: () => '2',
      name: () => ENGINE_NAME,
      version: () => this.options.version ?? '',
      known_command: (name: string): string => String(this.commands.has(name)),
      list_commands: (): string => [...this.commands.keys()].join('\n'),
      list_games: () => 'Othello',
      set_game: (name = '') => {
        if (!/^(othello|reversi)$/i.test(name)) throw new GameError('wrong-game', 'unsupported game');
      },
      boardsize: (text: string) => {
        const size = parseNumber(text);
        this.restart(failingAs('unacceptable size', () => Othello.create({ size })));
      },
      clear_board: () => this.restart(this.position.start),
      // Othello has no komi, but managers made for Go send one.
      komi: (text: string) => void parseNumber(text),
      play: (color: string, vertex = '') => {
        const player = parseColor(color);
        failingAs('illegal move', () => this.play(player, this.position.parseMove(vertex)));
      },
      genmove: (color: string) => this.generate(parseColor(color), true),
      reg_genmove: (color: string) => this.generate(parseColor(color), false),
      undo: () => {
        if (this.positions.length === 1) throw new GameError('malformed', 'cannot undo');
        this.positions.pop();
      },
      showboard: () => `\n${this.position}`,
      final_score: () => this.finalScore(),
      time_settings: (main: string, period: string, moves: string) => {
        this.setTime(parseNumber(main) * 1000, parseNumber(period) * 1000, parseNumber(moves));
      },
      time_left: (color: string, seconds: string, moves = '0') => {
        this.clocks[parseColor(color)] = {
          ms: parseNumber(seconds) * 1000,
          moves: Math.max(0, parseNumber(moves)),
        };
      },
      quit: () => {},
    }),
  );

  constructor(
    private readonly engine: Engine<Othello>,
    private readonly options: GtpOptions,
  ) {}

  private get position(): Othello {
    return this.positions.at(-1)!;
  }

  private restart(start: Othello): void {
    this.positions = [start];
    this.clocks = { 1: this.startingClock, 2: this.startingClock };
  }

  private setTime(mainMs: number, periodMs: number, periodMoves: number): void {
    const isUnlimited = periodMs > 0 ? periodMoves <= 0 : mainMs <= 0;
    const clock = mainMs > 0 ? { ms: mainMs, moves: 0 } : { ms: periodMs, moves: periodMoves };
    this.startingClock = isUnlimited ? null : clock;
    this.clocks = { 1: this.startingClock, 2: this.startingClock };
  }

  /** Some programs send a forced pass, and others just the next player's move. */
  private positionFor(player: Player): Othello {
    const { position } = this;
    if (position.outcome || position.turn === player) return position;
    if (position.mustPass) return position.play('pass');
    throw new GameError('malformed', `it is ${Othello.tokens[position.turn].name}'s turn`);
  }

  private play(player: Player, move: OthelloMove): void {
    const position = this.positionFor(player);
    this.positions.push(move === 'pass' && position.outcome ? position : position.play(move));
  }

  private async generate(player: Player, plays: boolean): Promise<string> {
    const position = this.positionFor(player);
    const move = position.outcome || position.mustPass ? 'pass' : await this.search(position);
    if (plays) this.play(player, move);
    return move === 'pass' ? move : position.formatMove(move).toUpperCase();
  }

  private async search(position: Othello): Promise<OthelloMove> {
    const { depth, timeMs } = this.options;
    const clock = this.clocks[position.turn];
    const share = clock && shareOfClock(clock.ms, clock.moves || position.grid.count(null) / 2);
    const started = performance.now();
    const ranking = await bestSoFar<OthelloMove>(
      async (limits) => [await this.engine.search(position, limits)],
      { depth, timeMs: share === null ? timeMs : Math.min(share, timeMs ?? Infinity), signal: this.stop },
      clock?.ms,
    );
    // Not every manager sends time_left.
    if (clock?.moves === 0)
      this.clocks[position.turn] = { ms: clock.ms - (performance.now() - started), moves: 0 };
    return ranking?.[0]?.move ?? position.legalMoves()[0]!;
  }

  private finalScore(): string {
    const { finalScore } = this.position;
    if (!finalScore) throw new GameError('malformed', 'cannot score: the game is not over');
    const margin = finalScore[1] - finalScore[2];
    return margin === 0 ? '0' : `${margin > 0 ? 'B' : 'W'}+${Math.abs(margin)}`;
  }
}

/**
 * Answers the Go Text Protocol, version 2, as Othello programs use it, until `quit` or the end of the lines.
 * A forced pass may be sent or left out. Once the input has closed, a search gets two more seconds at most.
 */
export async function serveGtp(
  engine: Engine<Othello>,
  connection: Connection,
  options: GtpOptions = {},
): Promise<void> {
  const session = new GtpSession(engine, options);
  for await (const { line, stop } of readCommands(connection, { last: /^(\d+\s+)?quit(\s|#|$)/i })) {
    session.stop = stop;
    const words = line
      .split('#', 1)[0]!
      .replace(/(?!\t)\p{Cc}/gu, '')
      .match(/\S+/g);
    if (!words) continue;
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const name = words.shift()?.toLowerCase() ?? '';
    let reply: string;
    try {
      const command = session.commands.get(name);
      if (!command) throw new GameError('malformed', 'unknown command');
      reply = `=${id} ${(await command(...words)) ?? ''}`;
    } catch (error) {
      if (!isGameError(error)) throw error;
      reply = `?${id} ${error.message}`;
    }
    for (const part of [...reply.split('\n'), '']) connection.send(part);
    if (name === 'quit') return;
  }
}
