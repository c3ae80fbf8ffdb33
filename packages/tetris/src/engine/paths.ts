// Inputs are found by moving the rules' own falling piece, so they keep to its limit on moves.

import { checkChoice, checkObject } from '@gridgames/core';
import { BOARD_HEIGHT, BOARD_WIDTH } from '../collision';
import { FallingPiece } from '../falling-piece';
import type { Action } from '../keys';
import { ORIENTATIONS } from '../pieces';
import { lockDelayMs, type Rules } from '../rules';
import { pieceAt, shapeOf, shapesOf } from '../shapes';
import { type Spin, spinOf } from '../spin';
import { encodeMove } from './encoding';
import { type Placement, SPINS } from './placement';
import { type BotView, type CheckedView, checkView, heldPiece } from './view';

interface Step {
  readonly piece: FallingPiece;
  readonly action: Action | null;
  readonly before: Step | null;
}

// Of paths that are equally short, this order prefers the one that steers first and drops last.
const MOVEMENTS: readonly (readonly [Action, (piece: FallingPiece, rules: Rules) => boolean])[] = [
  ['rotate-cw', (piece) => piece.rotate(piece.shape.cw)],
  ['rotate-ccw', (piece) => piece.rotate(piece.shape.ccw)],
  ['rotate-180', (piece) => piece.rotate(piece.shape.half)],
  ['left', (piece) => piece.shift(-1)],
  ['right', (piece) => piece.shift(1)],
  ['soft-drop', (piece, rules) => piece.fall(rules.softDropFactor === 'instant' ? BOARD_HEIGHT : 1) > 0],
];

function firstSteps(view: CheckedView): Step[] {
  const { stack, piece, footing, rules } = view;
  const inPlay = FallingPiece.resume(
    stack,
    shapeOf(piece, rules.rotation),
    piece,
    footing,
    lockDelayMs(rules),
  );
  const steps: Step[] = [{ piece: inPlay, action: null, before: null }];
  const type = heldPiece(view);
  const held = type && FallingPiece.spawn(stack, shapesOf(type, rules.rotation)[0]!, lockDelayMs(rules));
  return held ? [...steps, { piece: held, action: 'hold', before: null }] : steps;
}

/** All that decides what a piece can do next, but for the moves that it has made. */
function keyOf({ shape, x, y, lowestRow, hasTouchedDown }: FallingPiece): number {
  const place = (ORIENTATIONS.indexOf(shape.orientation) * BOARD_WIDTH + x) * BOARD_HEIGHT + y;
  return (place * BOARD_HEIGHT + lowestRow) * 2 + Number(hasTouchedDown);
}

/** Breadth first, so the first step that `isGoal` accepts has the fewest inputs. */
function walk(first: Step, rules: Rules, isGoal: (piece: FallingPiece) => boolean): Step | null {
  if (isGoal(first.piece)) return first;
  const fewestMoves = new Map([[keyOf(first.piece), first.piece.moves]]);
  const steps = [first];
  for (const before of steps) {
    for (const [action, move] of MOVEMENTS) {
      const piece = before.piece.clone();
      if (!move(piece, rules)) continue;
      const step = { piece, action, before };
      // Asked even of a place seen before, since a spin depends on the way there.
      if (isGoal(piece)) return step;
      const key = keyOf(piece);
      if (piece.mustLock || (fewestMoves.get(key) ?? Infinity) <= piece.moves) continue;
      fewestMoves.set(key, piece.moves);
      steps.push(step);
    }
  }
  return null;
}

function spinIfDropped({ stack, rules }: CheckedView, { shape, x, y, kick, isResting }: FallingPiece): Spin {
  return isResting ? spinOf(stack, shape, x, y, kick, rules.spins) : 'none';
}

export function findPath(view: CheckedView, { piece: target, spin }: Placement): Action[] | null {
  const { rules } = view;
  const shape = shapeOf(target, rules.rotation);
  const isGoal = (piece: FallingPiece) =>
    piece.x + piece.shape.left === target.x + shape.left &&
    piece.shape.canonical === shape.canonical &&
    piece.landingY + piece.shape.bottom === target.y + shape.bottom &&
    spinIfDropped(view, piece) === spin;

  for (const first of firstSteps(view)) {
    const last = first.piece.shape.type === target.type ? walk(first, rules, isGoal) : null;
    if (!last) continue;
    // The last move allowed locks the piece by itself, and a hard drop would then hit the next one.
    const actions: Action[] = last !== first && last.piece.mustLock ? [] : ['hard-drop'];
    for (let step: Step | null = last; step?.action; step = step.before) actions.push(step.action);
    return actions.reverse();
  }
  return null;
}

/** Every placement that `findPath` would find. */
export function playablePlacements(view: CheckedView): Placement[] {
  const found = new Map<number, Placement>();
  for (const first of firstSteps(view)) {
    walk(first, view.rules, (piece) => {
      const spin = spinIfDropped(view, piece);
      const placement = { piece: pieceAt(piece.shape, piece.x, piece.landingY), spin };
      found.set(encodeMove(placement), placement);
      return false;
    });
  }
  return [...found.values()];
}

/**
 * The fewest inputs that, tapped in order with no time passing, lock a piece on the placement's cells with its spin.
 * They start from where the piece is now, follow the state's rules, and hold if they have to.
 * Null if there are none, or no piece is in play.
 *
 * ```ts
 * import { Board, Tetris } from '@gridgames/tetris';
 * import { actionsFor, placements } from '@gridgames/tetris/engine';
 *
 * const board = Board.fromRows(['####......', '###...####', '####.#####']);
 * const game = Tetris.create({ board, queue: ['T'] });
 * const spin = placements(board, 'T').find(({ piece, spin }) => spin === 'full' && piece.orientation === 'south')!;
 * for (const action of actionsFor(game.state, spin)!) game.tap(action);
 * console.log(game.state.attack); // 4
 * ```
 */
export function actionsFor(state: BotView, placement: Placement): readonly Action[] | null {
  const view = checkView(state);
  checkObject('A placement', placement, 'invalid-options');
  checkChoice("A placement's spin", placement.spin, SPINS);
  return view && findPath(view, placement);
}
