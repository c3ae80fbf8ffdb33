import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { Tetris } from '@gridgames/tetris';
import { createBot } from '@gridgames/tetris/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';

async function ask() {
  return {
    connectFour: (
      await connectFour.createEngine().solve(ConnectFour.create({ rows: 4, cols: 4, connect: 3 }))
    ).score,
    ticTacToe: (await ticTacToe.createEngine().solve(TicTacToe.create({ cols: 4 }))).result,
    othello: (await othello.createEngine().solve(Othello.create({ size: 4 }))).score,
    tetris: (await createBot()(Tetris.create({ seed: 1 }).state)).actions.at(-1),
  };
}

window.answers = ask();
