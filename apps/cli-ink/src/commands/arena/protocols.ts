import type { AnyPosition } from '@gridgames/core';
import type { Bot, Connection } from '@gridgames/core/bots';
import type { TicTacToe } from '@gridgames/tictactoe';

interface Protocol {
  /** The `game` of the positions that it can carry. */
  readonly game: string;
  readonly title: string;
  readonly lineEnd: string;
  /** The command that ends a program. */
  readonly quit: string;
  connect(connection: Connection, timeMs: number | undefined): Promise<Bot<AnyPosition>>;
}

/** The protocols by which other programs play, under the prefix that names each. */
export const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  gtp: {
    game: 'othello',
    title: 'Othello',
    lineEnd: '\n',
    quit: 'quit',
    async connect(connection, timeMs) {
      const { gtpBot } = await import('@gridgames/othello/protocols');
      return gtpBot(connection, { timeMs }) as Bot<AnyPosition>;
    },
  },
  gomocup: {
    game: 'tictactoe',
    title: 'gomoku',
    lineEnd: '\r\n',
    quit: 'END',
    async connect(connection, timeMs) {
      const { gomocupBot } = await import('@gridgames/tictactoe/protocols');
      const bot = gomocupBot(connection, { timeMs });
      return (position, context) => bot(position as TicTacToe, context);
    },
  },
};
