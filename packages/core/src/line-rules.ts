import { GameError } from './errors';
import type { Coord } from './grid';
import type { Line } from './lines';
import type { Player } from './player';

/** Whose lines these are; null if there are none. A board where both players have one is refused. */
export function ownerOfLines(lines: readonly Line<Player>[]): Player | null {
  return lines.length === 0 ? null : soleOwner(lines);
}

function soleOwner(lines: readonly Line<Player>[]): Player {
  const owner = lines[0]!.value;
  if (lines.some((line) => line.value !== owner))
    throw new GameError('invalid-board', 'Both players have a line.');
  return owner;
}

/** The cells of these lines, once each, though the lines may cross. */
export function cellsOfLines(lines: readonly Line<unknown>[]): Coord[] {
  const cells = lines.flatMap((line) => line.cells);
  return [...new Map(cells.map((cell) => [`${cell.row},${cell.col}`, cell])).values()];
}
