import { GameError, opponent } from '@gridgames/core';

/** Take one to three stones; whoever takes the last wins. A multiple of four is lost. */
export class Nim {
  constructor(
    readonly stones,
    readonly turn = 1,
  ) {}
  get outcome() {
    return this.stones === 0 ? { kind: 'win', winner: opponent(this.turn) } : null;
  }
  legalMoves() {
    return [1, 2, 3].filter((take) => take <= this.stones);
  }
  play(take) {
    if (this.outcome) throw new GameError('game-over', 'The game is over.');
    if (!this.legalMoves().includes(take)) throw new GameError('off-board', 'Take 1 to 3 stones.');
    return new this.constructor(this.stones - take, opponent(this.turn));
  }
}
