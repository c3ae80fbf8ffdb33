// What a screen reader says about a board.
import type { AnyPosition, BoardLook, Coord, Piece } from '@gridgames/core';

export interface Scene {
  readonly game: BoardLook;
  readonly position: AnyPosition;
  readonly pieces: readonly [Piece, Piece];
}

function moveName({ game, position }: Scene, { row, col }: Coord): string {
  const name = position.formatMove(position.moveAt(row, col));
  return game.moveKind === 'column' ? `column ${name}` : name;
}

/** "d3", or "column 4, row 1", where rows count from the bottom as the discs do. */
export function cellName(scene: Scene, cell: Coord): string {
  const name = moveName(scene, cell);
  return scene.game.moveKind === 'column' ? `${name}, row ${scene.position.grid.rows - cell.row}` : name;
}

export function ownerName({ position, pieces }: Scene, { row, col }: Coord): string {
  const owner = position.grid.at(row, col);
  return owner ? pieces[owner - 1]!.name : 'empty';
}

/** "red played column 4. Connect Four: yellow to move." */
export function lastMoveText(scene: Scene, title: string): string {
  const { position, pieces } = scene;
  const { lastPlaced } = position;
  const played = lastPlaced ? `${ownerName(scene, lastPlaced)} played ${moveName(scene, lastPlaced)}. ` : '';
  const passer = pieces[position.turn === 1 ? 1 : 0].name;
  return `${played}${position.moves().at(-1) === 'pass' ? `${passer} passed. ` : ''}${title}.`;
}

/** The whole board, for one that is only a picture: "Othello: black to move. black: e4; d5. white: d4; e5." */
export function boardText(scene: Scene, title: string, cells: readonly Coord[]): string {
  const lists = scene.pieces.map(({ name }, index) => {
    const held = cells.filter(({ row, col }) => scene.position.grid.at(row, col) === index + 1);
    return held.length > 0 ? ` ${name}: ${held.map((cell) => cellName(scene, cell)).join('; ')}.` : '';
  });
  return lastMoveText(scene, title) + lists.join('');
}
