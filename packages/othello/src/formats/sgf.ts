import { describeValue, GameError } from '@gridgames/core';
import {
  makeRecord,
  playTree,
  readSgfFields,
  readSgfTree,
  type SgfNode,
  takeTag,
  type Warnings,
  writeSgfRecord,
} from '@gridgames/core/formats';
import { Othello } from '../othello';
import { readMove, tagsToWrite } from './moves';
import type { GameRecord, OthelloRecord } from './record';

const GAME_NUMBER = '2';

/** Edax names a point as the game does, "d3". Others use two letters, as in Go: "dc". */
function squareName(point: string, size: number): string {
  if (point === '' || point === 'tt') return 'pass';
  if (!/^[a-z]{2}$/.test(point) || (size < 16 && /^p[as]$/.test(point))) return point;
  return point[0]! + (point.charCodeAt(1) - 'a'.charCodeAt(0) + 1);
}

export function readSgfRecord(tree: SgfNode, warnings: Warnings): OthelloRecord {
  const { tags, stones, turn, root } = readSgfTree(tree, warnings);
  const game = takeTag(tags, 'GM')?.trim() ?? GAME_NUMBER;
  if (game !== GAME_NUMBER) {
    throw new GameError(
      'wrong-game',
      `This is SGF's game ${describeValue(game)}, and Othello is ${GAME_NUMBER}.`,
    );
  }
  const usual = Othello.create({ size: Number(takeTag(tags, 'SZ')?.split(':')[0] ?? 8) });
  const { size } = usual.options;
  // Set-up stones are added to the usual four, which a file that lists them all covers.
  const cells = usual.grid.toRows().flat();
  for (const [point, player] of stones) {
    const square = usual.parseMove(squareName(point, size));
    if (square === 'pass')
      throw new GameError('malformed', `The set-up stone ${describeValue(point)} is on no square.`);
    cells[square] = player;
  }
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  const readPoint: typeof readMove = (position, { move, player }, isLast) =>
    readMove(position, { move: squareName(move, size), player }, isLast);
  const played = playTree(Othello.fromRows(rows, turn), root, readPoint, warnings);
  return makeRecord({ ...played, ...readSgfFields<Othello>(tags, size ** 2) });
}

/** As Edax writes and reads it. */
export function writeSgfGame(record: GameRecord): string {
  const { start, options } = record.position;
  const usual = Othello.create(options).grid.toRows().flat();
  const cleared = start.grid
    .toRows()
    .flat()
    .flatMap((cell, square) => (!cell && usual[square] ? square : []));
  return writeSgfRecord(
    { ...record, tags: Object.fromEntries(tagsToWrite(record)) },
    {
      rules: { GM: GAME_NUMBER, SZ: String(options.size) },
      outright: options.size ** 2,
      cleared,
      point: (move) => (move === 'pass' ? 'PA' : start.formatMove(move)),
    },
  );
}
