import { type Action, type Board, cellsOf, type Piece, type TetrisState } from '@gridgames/tetris';

// A one-piece lookahead that clears lines for thousands of pieces: a source of lifelike inputs, and no more.

const TURNS: readonly (readonly ('cw' | 'ccw')[])[] = [[], ['cw'], ['ccw'], ['cw', 'cw']];

function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1));
}

function costOf(before: Board, piece: Piece): number {
  const { stack } = before.lock(piece).board;
  let cost = cellsOf(piece).reduce((sum, { y }) => sum + y, 0);
  let roof = 0;
  for (let y = stack.length - 1; y >= 0; y--) {
    const row = stack[y]!;
    const walled = (row << 1) | 0b1_0000000000_1;
    const edges = bitCount(walled ^ (walled >> 1)) - 3;
    const wells = bitCount(~row & walled & (walled >> 2) & ~roof & 0b1111111111);
    cost += 3 * edges + 4 * wells + 20 * bitCount(roof & ~row);
    roof |= row;
  }
  return cost;
}

/** Taps that turn, shift and hard drop the falling piece to a tidy place. */
export function planPiece({ board, piece }: TetrisState): Action[] {
  let best = { cost: Infinity, actions: [] as Action[] };
  for (const turns of TURNS) {
    const turned = turns.reduce((from, turn) => from && (board.rotate(from, turn)?.piece ?? null), piece);
    for (const direction of ['left', 'right'] as const) {
      const actions = turns.map((turn): Action => `rotate-${turn}`);
      for (let moved = turned; moved; moved = board.shift(moved, direction === 'left' ? -1 : 1, 0)) {
        const cost = costOf(board, board.drop(moved));
        if (cost < best.cost) best = { cost, actions: [...actions] };
        actions.push(direction);
      }
    }
  }
  return [...best.actions, 'hard-drop'];
}
