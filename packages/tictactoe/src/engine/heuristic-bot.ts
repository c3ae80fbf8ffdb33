import { LINE_DIRECTIONS, type Random } from '@gridgames/core';
import { weightedIndex } from '@gridgames/engine-kit';
import { EMPTY, type EncodedPosition, OTHER, OWN } from './encoding';

/** How a player who does not look ahead sees the board. */
export interface Habits {
  /** The chance of noticing where the other side would make a line. */
  readonly alertness: number;
  /** How much the other side's lines count beside its own. */
  readonly defence: number;
  /** A cell that looks twice as good is 2 ** `focus` times as likely. */
  readonly focus: number;
}

/** What one side would get from each cell. */
interface Prospects {
  readonly appeal: Float64Array;
  readonly makesLine: Set<number>;
}

/** How much more a place for a line draws the eye with each further piece in it; the first counts twice. */
const GROWTH = 5;

function prospectsOf(side: number, { rules, stones }: EncodedPosition): Prospects {
  const { rows, cols, connect, exact } = rules;
  const at = (row: number, col: number) => (col >= 0 && col < cols ? stones[row * cols + col] : undefined);
  const appeal = new Float64Array(stones.length);
  const makesLine = new Set<number>();
  for (const [down, right] of LINE_DIRECTIONS) {
    for (let start = 0; start < stones.length; start++) {
      const [row, col] = [Math.floor(start / cols), start % cols];
      const along = (step: number) => at(row + step * down, col + step * right);
      if (row + (connect - 1) * down >= rows || (exact && (along(-1) === side || along(connect) === side)))
        continue;
      const gaps: number[] = [];
      let step = 0;
      for (; step < connect && (along(step) === side || along(step) === EMPTY); step++) {
        if (along(step) === EMPTY) gaps.push(start + step * (down * cols + right));
      }
      if (step < connect) continue;
      for (const gap of gaps) appeal[gap]! += GROWTH ** -(gaps.length < connect ? gaps.length : connect + 1);
      if (gaps.length === 1) makesLine.add(gaps[0]!);
    }
  }
  return { appeal, makesLine };
}

/** Takes a win, blocks if it notices the need, and otherwise is drawn to where lines are growing. In misère it shuns them. */
export function heuristicMove(
  position: EncodedPosition,
  legal: readonly number[],
  habits: Habits,
  random: Random,
): number {
  const { misere } = position.rules;
  const own = prospectsOf(OWN, position);
  const other = prospectsOf(OTHER, position);
  const isAlert = random.next() < habits.alertness;

  let moves = legal;
  const narrow = (keep: (move: number) => boolean) => {
    if (moves.some(keep)) moves = moves.filter(keep);
  };
  narrow((move) => own.makesLine.has(move) !== misere);
  narrow((move) => other.makesLine.has(move) === (isAlert && !misere));

  const appeals = moves.map((move) => own.appeal[move]! + habits.defence * other.appeal[move]!);
  const most = Math.max(...appeals) || 1;
  const weights = appeals.map((appeal) => (appeal / most + 0.001) ** (misere ? -habits.focus : habits.focus));
  return moves.at(weightedIndex(weights, random))!;
}
