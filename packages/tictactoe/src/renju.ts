// Renju's fouls, as the Renju International Federation defines them. Only Black, player 1, has any.

import { type Coord, type Grid, LINE_DIRECTIONS, type Player } from '@gridgames/core';

/** Why Black may not play on a point in renju. */
export type Foul = 'overline' | 'double-four' | 'double-three';

export const FOUL_NAMES: Readonly<Record<Foul, string>> = {
  overline: 'an overline',
  'double-four': 'a double four',
  'double-three': 'a double three',
};

type Direction = (typeof LINE_DIRECTIONS)[number];

export const BLACK = 1;
export const FIVE = 5;

/** An unbroken run of black stones, and the empty points that end it. */
interface Run {
  readonly length: number;
  readonly openEnds: readonly Coord[];
}

/** The run that there would be with a black stone on `point`. */
function runThrough(grid: Grid<Player>, point: Coord, [down, right]: Direction): Run {
  const openEnds: Coord[] = [];
  let length = 1;
  for (const sign of [-1, 1]) {
    let row = point.row + sign * down;
    let col = point.col + sign * right;
    for (; grid.contains(row, col) && grid.at(row, col) === BLACK; length++) {
      row += sign * down;
      col += sign * right;
    }
    if (grid.contains(row, col) && grid.at(row, col) === null) openEnds.push({ row, col });
  }
  return { length, openEnds };
}

/** Where one more stone would make exactly five of the run through `point`, which has a black stone. */
function fivePoints(grid: Grid<Player>, point: Coord, direction: Direction): Coord[] {
  return runThrough(grid, point, direction).openEnds.filter(
    (end) => runThrough(grid, end, direction).length === FIVE,
  );
}

/** Where one more stone would make a straight four of the run through `point`, which has a black stone. */
function straightFourPoints(grid: Grid<Player>, point: Coord, direction: Direction): Coord[] {
  return runThrough(grid, point, direction).openEnds.filter(
    (end) =>
      runThrough(grid, end, direction).length === FIVE - 1 &&
      fivePoints(grid.with(end.row, end.col, BLACK), end, direction).length === 2,
  );
}

function judge(before: Grid<Player>, point: Coord): Foul | 'five' | null {
  const lengths = LINE_DIRECTIONS.map((direction) => runThrough(before, point, direction).length);
  if (lengths.includes(FIVE)) return 'five';
  if (lengths.some((length) => length > FIVE)) return 'overline';

  const grid = before.with(point.row, point.col, BLACK);
  let fours = 0;
  const threes: Coord[][] = [];
  for (const [index, direction] of LINE_DIRECTIONS.entries()) {
    const ways = fivePoints(grid, point, direction).length;
    // A straight four has two ways to five, and is still one four.
    fours += lengths[index] === FIVE - 1 ? Math.min(ways, 1) : ways;
    const points = ways ? [] : straightFourPoints(grid, point, direction);
    if (points.length > 0) threes.push(points);
  }
  if (fours > 1) return 'double-four';
  if (threes.length < 2) return null;
  // A three counts only if Black could really make its straight four.
  const realThrees = threes.filter((points) => points.some((next) => judge(grid, next) === null));
  return realThrees.length > 1 ? 'double-three' : null;
}

/** A foul takes two black stones nearby on each of two lines, or four on one. Few points have those. */
function isCrowded(grid: Grid<Player>, point: Coord): boolean {
  let pairs = 0;
  for (const [down, right] of LINE_DIRECTIONS) {
    let stones = 0;
    for (let step = 1 - FIVE; step < FIVE; step++) {
      const row = point.row + step * down;
      const col = point.col + step * right;
      if (grid.contains(row, col) && grid.at(row, col) === BLACK) stones++;
    }
    pairs += stones >> 1;
  }
  return pairs > 1;
}

/** The foul that a black stone on this empty point would be, if any. A five is never one. */
export function foulAt(grid: Grid<Player>, point: Coord): Foul | null {
  const verdict = isCrowded(grid, point) ? judge(grid, point) : null;
  return verdict === 'five' ? null : verdict;
}

/** Whether Black has an empty point that is no foul. */
export function blackCanMove(grid: Grid<Player>): boolean {
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      if (grid.at(row, col) === null && !foulAt(grid, { row, col })) return true;
    }
  }
  return false;
}
