import { checkInteger, checkOptions, GameError } from '@gridgames/core';
import type { Bot, Connection } from '@gridgames/core/bots';
import { lineReader, movesSince, programBot } from '@gridgames/engine-kit/client';
import { Othello } from '../othello';

/** Options of {@link gtpBot}. */
export interface GtpBotOptions {
  /** The time for each move. GTP counts in whole seconds, so it is rounded up. Without it, the program's own settings hold. */
  timeMs?: number;
}

const colorOf = ({ turn }: Othello) => (turn === 1 ? 'black' : 'white');

/**
 * A bot whose moves come from a program that speaks GTP. The program is told only the moves that it has not seen,
 * so one bot can play any number of games. It throws if the program refuses a command, resigns or ends.
 * Starting and ending the program is up to the caller.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { gtpBot } from '@gridgames/othello/protocols';
 *
 * const bot = gtpBot({ lines: ['=', '=', '= F5'], send: console.log });
 * const game = Othello.create();
 * console.log(game.formatMove(await bot(game))); // f5
 * ```
 */
export function gtpBot(connection: Connection, options?: GtpBotOptions): Bot<Othello> {
  const { timeMs } = checkOptions(options, ['timeMs']);
  const seconds = timeMs === undefined ? null : Math.ceil(checkInteger('timeMs', timeMs, 0) / 1000) || 1;
  const readLine = lineReader(connection);
  /** The game as the program has it; null where that is in doubt. */
  let known: Othello | null = null;

  /** Sends a command that the program is free to refuse. Banners and the empty line after each reply are skipped. */
  async function offer(command: string): Promise<string> {
    connection.send(command);
    for (;;) {
      const line = await readLine();
      if (/^[=?]/.test(line)) return line;
    }
  }

  async function ask(command: string): Promise<string> {
    const reply = await offer(command);
    const text = reply.slice(1).trim();
    if (reply.startsWith('?')) throw new Error(`The program refused "${command}": ${text}`);
    return text;
  }

  async function newGame(start: Othello): Promise<Othello> {
    if (JSON.stringify(start) !== JSON.stringify(Othello.create(start.options))) {
      throw new GameError('invalid-board', 'GTP can only play from the usual start.');
    }
    await ask(`boardsize ${start.options.size}`);
    await ask('clear_board');
    if (seconds) await offer(`time_settings 0 ${seconds} 1`);
    return start;
  }

  return programBot<Othello>('othello', async (position, { timeLeftMs }) => {
    if (position.mustPass) return 'pass';
    const last = known;
    known = null;
    const unseen = movesSince(last, position);
    let game = last && unseen ? last : await newGame(position.start);
    for (const move of unseen ?? position.moves()) {
      const command = `play ${colorOf(game)} ${game.formatMove(move)}`;
      // Some programs must be told of a pass, and others refuse to be.
      await (move === 'pass' ? offer(command) : ask(command));
      game = game.play(move);
    }

    if (timeLeftMs !== undefined && Number.isFinite(timeLeftMs)) {
      await offer(`time_left ${colorOf(position)} ${Math.floor(timeLeftMs / 1000)} 0`);
    }
    const answer = await ask(`genmove ${colorOf(position)}`);
    if (/^resign$/i.test(answer)) throw new Error('The program resigned.');
    const move = position.parseMove(answer);
    known = position.play(move);
    return move;
  });
}
