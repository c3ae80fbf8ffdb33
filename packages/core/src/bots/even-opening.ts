import { checkInteger, checkIsPosition, checkOptions } from '../checks';
import { GameError } from '../errors';
import type { GridPosition } from '../grid-position';
import type { MoveOf } from '../position';
import { createRandom, type Random } from '../random';
import type { Engine } from './engine';
import { DEFAULT_CLEAR_LEAD } from './verdict';

/** Options of {@link evenOpening}. */
export interface EvenOpeningOptions {
  /** How many random moves to play. Unless given, one for every seven empty cells, and from 1 to 8: XOT's 8 in Othello. */
  plies?: number;
  /** With a seeded one, the opening is the same on any machine. */
  random?: Random;
  signal?: AbortSignal;
}

const MAX_DEFAULT_PLIES = 8;
const CELLS_A_PLY = 7;
/** On an open board, moves stay this near the middle, so that they bear on each other. */
const REACH = 3;
/** A glance throws out most lines, and a closer look confirms the rest. */
const SEARCH_NODES = [5000, 200_000];
/** Of the engine's `clearLead`: two discs in Othello. */
const EVEN_SHARE = 0.25;
const MAX_TRIES = 300;

function candidateMoves<P extends GridPosition<P>>(position: P): readonly MoveOf<P>[] {
  const moves = position.legalMoves();
  if (moves.length <= (2 * REACH + 1) ** 2) return moves;
  const { rows, cols } = position.grid;
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const middle = new Set(
    offsets.flatMap((row) => offsets.map((col) => position.moveAt((rows >> 1) + row, (cols >> 1) + col))),
  );
  const near = moves.filter((move) => middle.has(move));
  return near.length > 0 ? near : moves;
}

/**
 * Plays random moves to a position that the engine finds about even, as Othello's XOT games start. Where 300 tries
 * find none, it gives the most even of them.
 *
 * @example
 * ```ts
 * import { createRandom, Othello } from '@gridgames/othello';
 * import { createEngine, evenOpening } from '@gridgames/othello/engine';
 *
 * const game = await evenOpening(createEngine(), Othello.create(), { random: createRandom(1) });
 * console.log(game.moves().length); // 8
 * ```
 */
export async function evenOpening<P extends GridPosition<P>>(
  engine: Pick<Engine<P>, 'search' | 'clearLead'>,
  start: P,
  options?: EvenOpeningOptions,
): Promise<P> {
  checkIsPosition('start', start);
  const given = checkOptions(options, ['plies', 'random', 'signal']) as EvenOpeningOptions;
  const { random = createRandom(Math.random()), signal } = given;
  const defaultPlies = Math.max(
    1,
    Math.min(MAX_DEFAULT_PLIES, Math.floor(start.grid.count(null) / CELLS_A_PLY)),
  );
  const plies = checkInteger('plies', given.plies ?? defaultPlies, 0);
  const clearLead = engine.clearLead ?? DEFAULT_CLEAR_LEAD;

  async function leadOf(position: P): Promise<number> {
    let lead = 0;
    for (const nodes of SEARCH_NODES) {
      const { score, result } = await engine.search(position, { nodes, signal });
      if (result === 'draw') return 0;
      lead = Math.abs(score) / clearLead + (result ? 1 : 0);
      if (lead > EVEN_SHARE) break;
    }
    return lead;
  }

  let best: { position: P; lead: number } | undefined;
  for (let tries = 0; tries < MAX_TRIES && !(best && best.lead <= EVEN_SHARE); tries++) {
    let position = start;
    for (let ply = 0; ply < plies && !position.outcome; ply++)
      position = position.play(random.pick(candidateMoves(position)));
    if (position.outcome) continue;
    const lead = await leadOf(position);
    if (!best || lead < best.lead) best = { position, lead };
  }
  if (!best) throw new GameError('game-over', `The game does not last for ${plies} more random moves.`);
  return best.position;
}
