import {
  type AnyPosition,
  type Coord,
  type GameDefinition,
  GameError,
  type Piece,
  type Player,
} from '@gridgames/core';
import type { BoardRecording } from '../storage/recordings';

interface Shown {
  readonly game: GameDefinition;
  readonly seats: Readonly<Record<Player, { readonly piece: Piece }>>;
}

export function boardLines({ game, seats }: Shown, position: AnyPosition): string[] {
  const tokens = { 1: seats[1].piece, 2: seats[2].piece };
  const tally = game.tally?.(position);
  const counts = ([1, 2] as const).map(
    (player) => `${tokens[player].name} (${tokens[player].symbol}) ${tally?.[player]}`,
  );
  return [
    position.toString({ ...tokens, coordinates: true }),
    ...(tally ? [`Discs: ${counts.join(', ')}`] : []),
  ];
}

/** The lines that show each move of a game. */
export function* stepsOf(recording: BoardRecording): Generator<string[]> {
  const moves = recording.final.moves();
  let position = recording.final.start;
  for (const [index, move] of moves.entries()) {
    const { name, piece } = recording.seats[position.turn];
    position = position.play(move);
    yield [
      '',
      `Move ${index + 1} of ${moves.length}: ${name} (${piece.name}), ${position.formatMove(move)}`,
      ...boardLines(recording, position),
    ];
  }
}

/** The rows or the columns of a board, by name. Where discs drop, rows count from the bottom, and a column is read upwards. */
function stripsOf({ moveKind }: GameDefinition, position: AnyPosition, kind: string): Map<string, Coord[]> {
  const isDropping = moveKind === 'column';
  const rows = position.grid.toRows().map((cells, row) => cells.map((_, col) => ({ row, col })));
  if (isDropping) rows.reverse();
  if (kind === 'row') return new Map(rows.map((cells, index) => [String(index + 1), cells]));
  const nameOf = (col: number) =>
    position.formatMove(position.moveAt(0, col)).slice(0, isDropping ? undefined : 1);
  return new Map(rows[0]!.map(({ col }) => [nameOf(col), rows.map((cells) => cells[col]!)]));
}

/**
 * The answer to "board", "row 3" or "column c"; null for any other words.
 * @throws GameError if there is no such row or column.
 */
export function describeOnRequest(shown: Shown, position: AnyPosition, words: string): string[] | null {
  if (words === 'board') return boardLines(shown, position);
  const [, word, name] = /^(row|col(?:umn)?)\s*(\w*)$/.exec(words) ?? [];
  if (!word) return null;
  const kind = word === 'row' ? 'row' : 'column';
  const strips = stripsOf(shown.game, position, kind);
  const names = [...strips.keys()];
  const cells = strips.get(name!);
  if (!cells) throw new GameError('off-board', `Name a ${kind} from ${names[0]} to ${names.at(-1)}.`);
  const isStack = shown.game.moveKind === 'column' && kind === 'column';
  const pieces = cells.flatMap(({ row, col }) => {
    const owner = position.grid.at(row, col);
    const place = isStack ? '' : `${position.formatMove(position.moveAt(row, col))} `;
    return owner ? `${place}${shown.seats[owner].piece.name}` : [];
  });
  return [
    `${kind === 'row' ? 'Row' : 'Column'} ${name}${isStack ? ', from the bottom' : ''}: ${pieces.join(', ') || 'empty'}.`,
  ];
}
