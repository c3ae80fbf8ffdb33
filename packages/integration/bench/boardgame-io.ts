import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { rate } from '@gridgames/tooling/measure';

interface LineRules {
  rows: number;
  cols: number;
  connect: number;
  gravity: boolean;
}

/** Rows of players' ids, and the last move's verdict, so that `endIf` need not scan the board. */
interface State {
  cells: (string | null)[];
  winner: string | null;
}

const ITERATIONS = 500;

/** A game in boardgame.io's terms, written to be quick, so that the comparison is with the framework. */
function lineGame({ rows, cols, connect, gravity }: LineRules) {
  const makesLine = (cells: State['cells'], index: number) =>
    [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ].some(([down, right]) => {
      let length = 1;
      for (const sign of [1, -1]) {
        let row = Math.floor(index / cols) + sign * down!;
        let col = (index % cols) + sign * right!;
        for (; col >= 0 && col < cols && cells[row * cols + col] === cells[index]; length++) {
          row += sign * down!;
          col += sign * right!;
        }
      }
      return length >= connect;
    });
  return {
    setup: (): State => ({ cells: Array(rows * cols).fill(null), winner: null }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      place({ G, playerID }: { G: State; playerID: string }, index: number) {
        const cells = G.cells.with(index, playerID);
        return { cells, winner: makesLine(cells, index) ? playerID : null };
      },
    },
    endIf: ({ G }: { G: State }) =>
      G.winner ? { winner: G.winner } : G.cells.includes(null) ? undefined : { draw: true },
    enumerate: ({ cells }: State) =>
      cells.flatMap((cell, index) =>
        cell === null && !(gravity && cells[index + cols] === null) ? { move: 'place', args: [index] } : [],
      ),
  };
}

/** MCTS iterations a CPU second, by the boardgame.io that is installed in `folder`. */
export function boardgameIoRate(folder: string, rules: LineRules): Promise<number> {
  process.env.NODE_ENV = 'production';
  const require = createRequire(join(resolve(folder), 'package.json'));
  const { MCTSBot } = require('boardgame.io/ai');
  const { InitializeGame } = require('boardgame.io/internal');
  const { enumerate, ...game } = lineGame(rules);
  const bot = new MCTSBot({
    game,
    enumerate,
    seed: 1,
    iterations: ITERATIONS,
    playoutDepth: rules.rows * rules.cols,
  });
  const state = InitializeGame({ game, numPlayers: 2 });
  return rate(() => bot.play(state, '0').then(() => ITERATIONS));
}
