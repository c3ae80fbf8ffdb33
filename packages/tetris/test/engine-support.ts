import { Board, cellsOf, createRandom } from '@gridgames/tetris';
import fc from 'fast-check';

export const boardOf = (text) => Board.fromRows(text.split(' ').filter(Boolean));

export function cellsKey(piece) {
  return cellsOf(piece)
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');
}

export const pieceTypes = fc.constantFrom(...'IOTLJSZ');

/** Boards of scattered cells, full of overhangs. The sparse tall ones let a piece kick its way up. */
export function roughBoards(mostRows) {
  return fc
    .tuple(fc.nat(), fc.noBias(fc.integer({ min: 0, max: mostRows })), fc.constantFrom(0.12, 0.2, 0.3, 0.45))
    .map(([seed, height, density]) => {
      const random = createRandom(seed);
      const row = () => Array.from({ length: 10 }, () => (random.next() < density ? '#' : '.')).join('');
      return Board.fromRows(Array.from({ length: height }, row));
    });
}

const SPIN_RANK = { none: 0, mini: 1, full: 2 };

export const anyRules = fc.record({
  rotation: fc.constantFrom('srs', 'srs+'),
  spins: fc.constantFrom('t-spins', 'all-mini', 'all-spin'),
});

function spinAfterTurn(board, piece, kick, spins) {
  const { type, orientation, x, y } = piece;
  if (type !== 'T') {
    const canMove = board.shift(piece, -1, 0) || board.shift(piece, 1, 0) || board.shift(piece, 0, 1);
    return canMove || type === 'O'
      ? 'none'
      : { 't-spins': 'none', 'all-mini': 'mini', 'all-spin': 'full' }[spins];
  }
  const isFilled = ([dx, dy]) =>
    x + dx < 0 || x + dx > 9 || y + dy < 0 || y + dy > 39 || board.at(x + dx, y + dy) !== null;
  // biome-ignore format: clockwise from the top left
  const corners = [[-1, 1], [1, 1], [1, -1], [-1, -1]].map(isFilled);
  const front = ['north', 'east', 'south', 'west'].indexOf(orientation);
  if (corners.filter(Boolean).length < 3) return 'none';
  return kick === 4 || (corners[front] && corners[(front + 1) % 4]) ? 'full' : 'mini';
}

/** The slow and obvious move generator: each resting place by its cells, with its best spin. */
export function slowPlacements(board, type, { rotation, spins }) {
  const found = new Map();
  const spawn = { type, orientation: 'north', x: 4, y: 20 };
  const seen = new Set();
  const waiting = [];
  const visit = (piece, spin) => {
    if (!piece) return;
    if (!board.shift(piece, 0, -1)) {
      const known = found.get(cellsKey(piece));
      if (!known || SPIN_RANK[spin] > SPIN_RANK[known.spin]) found.set(cellsKey(piece), { piece, spin });
    }
    const key = `${piece.orientation} ${piece.x} ${piece.y}`;
    if (!seen.has(key)) waiting.push(piece);
    seen.add(key);
  };
  if (board.fits(spawn)) visit(board.shift(spawn, 0, -1) ?? spawn, 'none');
  for (const piece of waiting) {
    for (const dx of [-1, 1]) visit(board.shift(piece, dx, 0), 'none');
    visit(board.shift(piece, 0, -1), 'none');
    for (const turn of rotation === 'srs' ? ['cw', 'ccw'] : ['cw', 'ccw', '180']) {
      const turned = board.rotate(piece, turn, rotation);
      if (turned)
        visit(turned.piece, spinAfterTurn(board, turned.piece, turn !== '180' && turned.kick, spins));
    }
  }
  return found;
}

export function tapAll(game, actions) {
  for (const action of actions) game.tap(action);
  return game.state;
}

export function ordersOf(pieces, length) {
  if (length === 0) return [[]];
  return pieces.flatMap((first) =>
    ordersOf(
      pieces.filter((other) => other !== first),
      length - 1,
    ).map((rest) => [first, ...rest]),
  );
}
