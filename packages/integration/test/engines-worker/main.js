import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { Board, Tetris } from '@gridgames/tetris';
import * as tetris from '@gridgames/tetris/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';

// As it does once a Worker is deployed.
performance.now = () => 0;

const gomoku = TicTacToe.fromNotation('h8 i9', { rows: 15, cols: 15, connect: 5 });

async function isLegal(entry, position, level) {
  return position.canPlay(await entry.createBot(level, { maxTimeMs: 20 })(position));
}

export default {
  async fetch() {
    return Response.json({
      connectFour: (
        await connectFour.createEngine().solve(ConnectFour.create({ cols: 4, rows: 4, connect: 3 }))
      ).score,
      ticTacToe: (await ticTacToe.createEngine().solve(TicTacToe.create({ cols: 4 }))).result,
      othello: (await othello.createEngine().solve(Othello.create({ size: 4 }))).score,
      tetris: (await tetris.createBot()(Tetris.create({ seed: 1 }).state)).actions.at(-1),
      placements: tetris.placements(Board.empty(), 'T').length,
      bots: [
        await isLegal(connectFour, ConnectFour.fromNotation('44536611'), 'master'),
        await isLegal(othello, Othello.fromNotation('f5f4c3e6d7f6'), 'master'),
        await isLegal(ticTacToe, gomoku, 'hard'),
        await isLegal(ticTacToe, gomoku, 'master'),
      ],
    });
  },
};
