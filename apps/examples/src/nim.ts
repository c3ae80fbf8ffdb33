// A game of your own needs a turn, an outcome, legalMoves and play. History, bots and experiments come free.
import { GameError, GameHistory, type Outcome, opponent, type Player, type Position } from '@gridgames/core';
import { type Bot, mctsBot, playGames, randomBot } from '@gridgames/core/bots';
import { checkRules } from '@gridgames/core/testing';

/** Take one to three stones. Whoever takes the last wins. */
class Nim implements Position<Nim, number> {
  readonly outcome: Outcome | null;
  constructor(
    readonly stones: number,
    readonly turn: Player = 1,
  ) {
    this.outcome = stones === 0 ? { kind: 'win', winner: opponent(turn) } : null;
  }
  legalMoves = () => [1, 2, 3].filter((take) => take <= this.stones);
  play(take: number): Nim {
    if (this.outcome) throw new GameError('game-over', 'The game is over.');
    if (this.legalMoves().includes(take)) return new Nim(this.stones - take, opponent(this.turn));
    throw new GameError('off-board', `The most that you can take is ${Math.min(3, this.stones)}.`);
  }
}

const start = new Nim(13);
checkRules(start);

const history = GameHistory.from(start).play(1).play(3);
console.log(`${history.current.stones} stones are left, or ${history.undo().current.stones} after an undo.`);

// Leaving a multiple of four always wins. The search is told nothing of this.
const perfect: Bot<Nim> = ({ stones }) => stones % 4 || 1;

for (const [name, rival] of Object.entries({ random: randomBot(), perfect })) {
  const games = 20;
  let wins = 0;
  for await (const game of playGames({ start, a: mctsBot({ iterations: 2000 }), b: rival, games, seed: 1 })) {
    if (game.winner === 'a') wins++;
  }
  console.log(`Tree search wins ${wins} of ${games} games against ${name} play.`);
}
