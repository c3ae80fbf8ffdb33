import type { MoveOf, Position } from '../position';
import { createRandom, type Random } from '../random';
import type { Swap2, Swap2Choice } from '../swap2';
import type { Engine, Evaluation } from './engine';
import { DEFAULT_CLEAR_LEAD } from './verdict';

/** Options of {@link swap2Turn}. */
export interface Swap2Options {
  /** Varies the stones that it places. With the same seed it does the same anywhere. */
  random?: Random;
  /** About how many positions the whole turn may visit; 200,000 unless given. */
  nodes?: number;
  signal?: AbortSignal;
}

const DEFAULT_NODES = 200_000;
/** A stone that is not the last is any of this share of the moves, taken from the best down. */
const SENSIBLE_SHARE = 1 / 8;
/** How many last stones that look even at a glance are searched. */
const CANDIDATES = 8;
/** Below this share of a clear lead, neither colour is worth more than making the other side choose. */
const EVEN_SHARE = 0.2;

/**
 * Plays the whole turn of the side to act in a Swap2 opening. It places stones that leave the game as even as it can
 * find, and takes the colour that stands better; offered an even game, it places two more.
 *
 * @example
 * ```ts
 * import { Swap2, TicTacToe } from '@gridgames/tictactoe';
 * import { createEngine, swap2Turn } from '@gridgames/tictactoe/engine';
 *
 * const engine = createEngine();
 * let opening = Swap2.start(TicTacToe.create({ rows: 15, cols: 15, connect: 5 }));
 * while (opening.toAct) opening = await swap2Turn(engine, opening, { nodes: 20_000 });
 * console.log(opening.position.toNotation(), opening.black);
 * ```
 */
export async function swap2Turn<P extends Position<P>>(
  engine: Engine<P>,
  opening: Swap2<P>,
  { random = createRandom(Math.random()), nodes = DEFAULT_NODES, signal }: Swap2Options = {},
): Promise<Swap2<P>> {
  const glance = (position: P) => engine.analyze(position, { depth: 1, signal });
  const scoreOf = async (position: P, share: number) =>
    (await engine.search(position, { nodes: Math.ceil(nodes * share), signal })).score;

  async function choose({ position, choices }: Swap2<P>): Promise<Swap2Choice> {
    const forWhite = await scoreOf(position, 1 / 2);
    const isEven = Math.abs(forWhite) < EVEN_SHARE * (engine.clearLead ?? DEFAULT_CLEAR_LEAD);
    if (isEven && choices.includes('two-more')) return 'two-more';
    return forWhite > 0 ? 'white' : 'black';
  }

  async function evenMove(position: P): Promise<MoveOf<P>> {
    const candidates: Pick<Evaluation<MoveOf<P>>, 'move' | 'score'>[] = [];
    for (const { move, score } of (await glance(position)).toSorted(byEvenness).slice(0, CANDIDATES)) {
      const next = position.play(move);
      candidates.push({ move, score: next.outcome ? score : await scoreOf(next, 1 / 2 / CANDIDATES) });
    }
    return candidates.sort(byEvenness)[0]!.move;
  }

  async function sensibleMove(position: P): Promise<MoveOf<P>> {
    const moves = await glance(position);
    return random.pick(moves.slice(0, Math.ceil(moves.length * SENSIBLE_SHARE))).move;
  }

  let next = opening.choices.length > 0 ? opening.choose(await choose(opening)) : opening;
  while (next.stonesToPlace > 0 && !next.position.outcome) {
    next = next.play(await (next.stonesToPlace > 1 ? sensibleMove : evenMove)(next.position));
  }
  return next;
}

function byEvenness(a: { score: number }, b: { score: number }): number {
  return Math.abs(a.score) - Math.abs(b.score);
}
