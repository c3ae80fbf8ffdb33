// Puts each piece as low as it will go, then replays the saved game.
import { type Action, BOARD_WIDTH, cellsOf, Replay, Tetris, type TetrisState } from '@gridgames/tetris';

function lowestDrop({ board, piece }: TetrisState): Action[] {
  let best = { cost: Infinity, actions: [] as Action[] };
  for (let turns = 0, turned = piece; turns < 4 && turned; turns++) {
    for (let dx = -BOARD_WIDTH; dx <= BOARD_WIDTH; dx++) {
      const shifted = board.shift(turned, dx, 0);
      if (!shifted) continue;
      const cells = cellsOf(board.drop(shifted));
      const isFilled = (x: number, y: number) =>
        y < 0 || board.at(x, y) || cells.some((cell) => cell.x === x && cell.y === y);
      const cost = cells.reduce((sum, { x, y }) => sum + y + (isFilled(x, y - 1) ? 0 : 8), 0);
      const actions = [
        ...Array(turns).fill('rotate-cw'),
        ...Array(Math.abs(dx)).fill(dx < 0 ? 'left' : 'right'),
      ];
      if (cost < best.cost) best = { cost, actions };
    }
    turned = board.rotate(turned, 'cw')?.piece ?? null;
  }
  return [...best.actions, 'hard-drop'];
}

const game = Tetris.create({ seed: 1 });
while (game.state.status === 'playing' && game.state.piecesPlaced < 50) {
  for (const action of lowestDrop(game.state)) game.tap(action);
  game.advance(500);
}

const replay = Replay.fromJSON(game.toJSON());
console.log(game.state.board.toString());
console.log(`${game.state.lines} lines; ${replay.at(replay.durationMs / 2).lines} by half time.`);
