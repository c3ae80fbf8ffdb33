import { checkChoice } from './checks';
import { GameError } from './errors';
import type { Side } from './match';
import type { MoveOf, Position } from './position';

/** What a side may answer to the stones on the board: take a colour, or place two more and let the other side choose. */
export type Swap2Choice = 'black' | 'white' | 'two-more';

const FIRST_STONES = 3;
const MORE_STONES = 2;

/**
 * The opening that makes gomoku fair; immutable. Side 'a' places three stones: black, white, black. Side 'b' takes a
 * colour, or places a white and a black stone and leaves the choice to 'a'. White then moves, as in any game.
 *
 * @example
 * ```ts
 * import { Swap2, TicTacToe } from '@gridgames/tictactoe';
 *
 * const start = Swap2.start(TicTacToe.create({ rows: 15, cols: 15, connect: 5 }));
 * const offer = start.play(112).play(97).play(84);
 * console.log(offer.toAct, offer.choices.join()); // b black,white,two-more
 * console.log(offer.choose('black').black); // b
 * ```
 */
export class Swap2<P extends Position<P>> {
  private constructor(
    /** The game so far, which goes on from here once the colours are settled. */
    readonly position: P,
    /** How many stones are to be placed before the next choice. */
    readonly stonesToPlace: number,
    /** The choices that have been made. With the moves, they are all that must be saved. */
    readonly chosen: readonly Swap2Choice[],
  ) {}

  /** The opening of a new game. */
  static start<P extends Position<P>>(position: P): Swap2<P> {
    return new Swap2(position, FIRST_STONES, []);
  }

  /** Who places the next stone or chooses; null once the colours are settled. */
  get toAct(): Side | null {
    if (this.black) return null;
    const placer = this.chosen.length === 0 ? 'a' : 'b';
    return this.stonesToPlace > 0 ? placer : otherSide(placer);
  }

  /** What may be chosen now; nothing while there are stones to place. */
  get choices(): readonly Swap2Choice[] {
    if (this.black || this.stonesToPlace > 0) return [];
    return this.chosen.length === 0 ? ['black', 'white', 'two-more'] : ['black', 'white'];
  }

  /** Who plays Black, player 1; null until it is settled. */
  get black(): Side | null {
    const last = this.chosen.at(-1);
    if (last === undefined || last === 'two-more') return null;
    const chooser = this.chosen.length === 1 ? 'b' : 'a';
    return last === 'black' ? chooser : otherSide(chooser);
  }

  /**
   * Places a stone, of whichever colour is to move.
   * @throws GameError 'forbidden' if no stone is to be placed, or whatever the position throws.
   */
  play(move: MoveOf<P>): Swap2<P> {
    this.checkOpen();
    if (this.stonesToPlace === 0) throw new GameError('forbidden', 'Choose a colour first.');
    return new Swap2(this.position.play(move), this.stonesToPlace - 1, this.chosen);
  }

  /** @throws GameError 'forbidden' unless it is one of the {@link choices}. */
  choose(choice: Swap2Choice): Swap2<P> {
    this.checkOpen();
    if (this.stonesToPlace > 0) throw new GameError('forbidden', 'Place the stones of the opening first.');
    checkChoice('The choice', choice, this.choices, 'forbidden');
    return new Swap2(this.position, choice === 'two-more' ? MORE_STONES : 0, [...this.chosen, choice]);
  }

  private checkOpen(): void {
    if (this.black) throw new GameError('forbidden', 'The opening is over.');
  }
}

function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}
