import { checkInteger, checkOptions } from '../checks';
import { type ErrorCode, isGameError } from '../errors';
import type { MoveOf, Position } from '../position';
import { createRandom, type Random } from '../random';

const DEFAULT_GAMES = 50;
const MAX_PLIES = 10_000;
/** Trying every move at every turn would take a large board minutes. */
const MOVES_TRIED_A_TURN = 12;

const show = (value: unknown) =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part));

/** What the contract lets a caller see of a position. */
function snapshot<P extends Position<P>>(position: P): string {
  return show([position.turn, position.outcome, position.legalMoves()]);
}

function demand(holds: boolean, reason: string): void {
  if (!holds) throw new Error(reason);
}

function demandRefusal<P extends Position<P>>(position: P, move: unknown, code?: ErrorCode): void {
  const wanted = `play(${show(move)}) must throw a GameError${code ? ` with the code '${code}'` : ''}`;
  try {
    position.play(move);
  } catch (error) {
    demand(isGameError(error) && (!code || error.code === code), `${wanted}, but threw ${error}`);
    return;
  }
  throw new Error(`${wanted}, but the move was accepted`);
}

function checkState<P extends Position<P>>(position: P): void {
  const { turn, outcome } = position;
  const moves = position.legalMoves();
  const isPlayer = (value: unknown) => value === 1 || value === 2;
  demand(isPlayer(turn), `turn must be 1 or 2, not ${show(turn)}`);
  demand(
    outcome === null || outcome?.kind === 'draw' || (outcome?.kind === 'win' && isPlayer(outcome.winner)),
    `outcome must be null, a draw or a win for 1 or 2, not ${show(outcome)}`,
  );
  demand(
    (moves.length === 0) === (outcome !== null),
    'legalMoves() must be empty exactly when the game is over',
  );
  demand(new Set(moves.map(show)).size === moves.length, 'legalMoves() lists a move twice');
  demand(show(moves) === show(position.legalMoves()), 'legalMoves() must keep its order');
}

/** `seen` holds moves that were legal earlier, by their text: they are the likeliest to be wrongly accepted now. */
function checkMoves<P extends Position<P>>(position: P, seen: Map<string, MoveOf<P>>, random: Random): void {
  const sample = <T>(items: readonly T[]) =>
    items.length <= MOVES_TRIED_A_TURN
      ? items
      : Array.from({ length: MOVES_TRIED_A_TURN }, () => random.pick(items));
  const before = snapshot(position);
  const moves = position.legalMoves();
  const legal = new Set(moves.map(show));

  for (const move of sample(moves)) {
    const after = snapshot(position.play(move));
    demand(snapshot(position) === before, `play(${show(move)}) changed the position that it was called on`);
    demand(snapshot(position.play(move)) === after, `play(${show(move)}) gave two different positions`);
  }
  for (const text of sample([...seen.keys()].filter((text) => !legal.has(text)))) {
    demandRefusal(position, seen.get(text), position.outcome ? 'game-over' : undefined);
  }
  if (!position.outcome) {
    const lookalikes = typeof moves[0] === 'number' ? [String(moves[0]), Number.NaN] : [];
    for (const junk of [null, 3.5, ...lookalikes].filter((junk) => !moves.includes(junk))) {
      demandRefusal(position, junk, 'off-board');
    }
  }
  demand(snapshot(position) === before, 'a refused move changed the position');
  for (const move of moves) seen.set(show(move), move);
}

/**
 * Plays seeded games and throws, naming the moves, where {@link Position}'s contract is broken.
 *
 * @example
 * ```ts
 * import { checkRules } from '@gridgames/core/testing';
 * import { Othello } from '@gridgames/othello';
 *
 * checkRules(Othello.create({ size: 6 }), { games: 5 });
 * ```
 */
export function checkRules<P extends Position<P>>(
  start: P,
  options?: { games?: number; seed?: number | string },
): void {
  const games = checkInteger('games', checkOptions(options, ['games', 'seed']).games ?? DEFAULT_GAMES, 1);
  const random = createRandom(options?.seed ?? 0);
  const seen = new Map<string, MoveOf<P>>();

  for (let game = 0; game < games; game++) {
    const played: MoveOf<P>[] = [];
    try {
      for (let position = start; ; ) {
        checkState(position);
        checkMoves(position, seen, random);
        if (position.outcome) break;
        demand(played.length < MAX_PLIES, `the game has not ended after ${MAX_PLIES} moves`);
        played.push(random.pick(position.legalMoves()));
        position = position.play(played.at(-1));
      }
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : cause;
      throw new Error(`After the moves ${show(played)}: ${reason}`, { cause });
    }
  }
}
