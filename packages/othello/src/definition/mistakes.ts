// Why a move was bad, in the terms of Othello's books: corners, the squares beside them, and mobility.
import { type Mistake, opponent } from '@gridgames/core';
import type { Othello } from '../othello';

/** A difference in the opponent's choice of moves that is worth pointing out. */
const MOBILITY_GAP = 2;

export function explainMistake({
  position,
  played,
  better,
  punishment,
  names,
}: Mistake<Othello>): string | null {
  const { size } = position.options;
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const isCorner = (move: unknown) => corners.includes(move as number);
  const name = position.formatMove.bind(position);
  const other = names[opponent(position.turn)];
  const after = position.play(played);
  const instead = position.play(better);

  const given = corners.find(
    (corner) => after.canPlay(corner) && !instead.canPlay(corner) && corner !== better,
  );
  if (given !== undefined) return `It gives up the corner ${name(given)}.`;
  if (isCorner(better) && !isCorner(played)) return `It passes up the corner ${name(better)}.`;

  const { row, col } = after.lastPlaced!;
  for (const corner of corners) {
    const cornerRow = Math.floor(corner / size);
    const [down, across] = [Math.abs(row - cornerRow), Math.abs(col - (corner % size))];
    if (Math.max(down, across) === 1 && !after.grid.at(cornerRow, corner % size))
      return `It is ${down === across ? 'an X' : 'a C'}-square, beside the empty corner ${name(corner)}.`;
  }

  const [many, few] = [after, instead].map(
    (next) => next.legalMoves().filter((move) => move !== 'pass').length,
  );
  if (few === 0 && many! > 0 && !instead.outcome)
    return `After ${name(better)}, ${other} would have had to pass.`;
  if (many! >= few! + MOBILITY_GAP)
    return `It leaves ${other} ${many} moves, where ${name(better)} leaves ${few}.`;
  if (punishment[1] === 'pass') return `After ${name(punishment[0]!)}, ${names[position.turn]} has to pass.`;
  const taken = punishment.find((move, index) => index % 2 === 0 && isCorner(move));
  if (taken !== undefined) return `${other} goes on to take the corner ${name(taken)}.`;

  const [flipped, fewer] = [after, instead].map((next) => position.discs[next.turn] - next.discs[next.turn]);
  return flipped! > fewer!
    ? `It turns ${flipped} discs, where the quieter ${name(better)} turns ${fewer}.`
    : null;
}
