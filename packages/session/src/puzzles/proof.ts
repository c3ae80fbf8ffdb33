// Proves that one move wins. Every search has a limit in nodes, so its answer is the same on any machine.
import type { AnyPosition, GameDefinition } from '@gridgames/core';
import type { Engine, Evaluation } from '@gridgames/core/bots';
import { pliesToEnd } from '../review/chances';

export interface Puzzle {
  readonly position: AnyPosition;
  /** The only winning move, and the play that follows. */
  readonly line: readonly unknown[];
  /** How long the win takes. */
  readonly plies: number;
}

export interface Finder {
  readonly game: GameDefinition;
  readonly engine: Engine<AnyPosition>;
  readonly signal: AbortSignal;
}

/** How many plies a win may take. */
export type Range = readonly [min: number, max: number];

const PROOF_NODES = 15_000;

export function isWinIn(
  game: GameDefinition,
  position: AnyPosition,
  best: Evaluation<unknown>,
  [min, max]: Range,
): boolean {
  const plies = pliesToEnd(game, position, best);
  return best.result === 'win' && plies >= min && plies <= max && position.legalMoves().length > 1;
}

export function rank(
  { engine, signal }: Finder,
  position: AnyPosition,
  nodes = PROOF_NODES,
): Promise<readonly Evaluation<unknown>[]> {
  return engine.analyze(position, { nodes, signal });
}

/** The position as a puzzle, if its ranked moves prove that one wins, and that no other does. */
export function asPuzzle(
  game: GameDefinition,
  position: AnyPosition,
  [best, ...others]: readonly Evaluation<unknown>[],
  range: Range,
): Puzzle | null {
  const isOnlyWin =
    isWinIn(game, position, best!, range) &&
    others.every(({ result }) => result === 'loss' || result === 'draw');
  return isOnlyWin ? { position, line: best!.line, plies: pliesToEnd(game, position, best!) } : null;
}

/** The puzzle with its line played on to the win, where the engine's stopped short. */
export async function playOut<Found extends Puzzle>(
  { engine, signal }: Finder,
  puzzle: Found,
): Promise<Found> {
  const line = [...puzzle.line];
  let position = line.reduce<AnyPosition>((before, move) => before.play(move), puzzle.position);
  while (!position.outcome && line.length < 2 * puzzle.plies) {
    line.push((await engine.search(position, { nodes: PROOF_NODES, signal })).move);
    position = position.play(line.at(-1));
  }
  return { ...puzzle, line };
}
