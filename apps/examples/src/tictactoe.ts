// Counts every game of tic-tac-toe. Positions are immutable, so there is no move to take back.
import { TicTacToe } from '@gridgames/tictactoe';

const games = { X: 0, O: 0, draw: 0 };

function visit(game: TicTacToe): void {
  if (game.outcome?.kind === 'draw') games.draw++;
  if (game.outcome?.kind === 'win') games[game.outcome.winner === 1 ? 'X' : 'O']++;
  for (const move of game.legalMoves()) visit(game.play(move));
}

visit(TicTacToe.create());
console.log(`X wins ${games.X} games, O wins ${games.O}, and ${games.draw} are drawn.`);
