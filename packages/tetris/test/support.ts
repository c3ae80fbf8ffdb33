import { Board, cellsOf, Tetris } from '@gridgames/tetris';

const KEYS = {
  l: 'left',
  r: 'right',
  s: 'soft-drop',
  d: 'hard-drop',
  c: 'rotate-cw',
  a: 'rotate-ccw',
  h: 'hold',
};

/** A game on these rows that starts with these pieces. */
export function puzzle(rows, pieces, options = {}) {
  return Tetris.create({ seed: 1, board: Board.fromRows(rows), queue: [...pieces], ...options });
}

/** Taps a key for each letter, with no time passing. "v" is soft drops all the way down. */
export function play(game, letters) {
  for (const letter of letters.replaceAll(' ', '')) {
    if (letter !== 'v') game.tap(KEYS[letter]);
    else while (game.state.piece.y > game.state.ghost.y) game.tap('soft-drop');
  }
  return game.state;
}

export function after(game, ms) {
  game.advance(ms);
  return game.state;
}

export function viaText(game) {
  return JSON.parse(JSON.stringify(game));
}

/** The letters that drop the piece low and over few gaps: enough to clear lines for a good while. */
export function tidyMove({ board, piece }) {
  let best = { cost: Infinity, letters: 'd' };
  for (const turns of ['', 'c', 'cc', 'a']) {
    let turned = piece;
    for (const turn of turns) turned &&= board.rotate(turned, turn === 'c' ? 'cw' : 'ccw')?.piece;
    for (const [letter, dx] of Object.entries({ l: -1, r: 1 })) {
      for (let moved = turned, letters = turns; moved; moved = board.shift(moved, dx, 0), letters += letter) {
        const cells = cellsOf(board.drop(moved));
        const isGap = (x, y) => y >= 0 && !board.at(x, y) && !cells.some((c) => c.x === x && c.y === y);
        const cost = cells.reduce((sum, { x, y }) => sum + y + (isGap(x, y - 1) ? 12 : 0), 0);
        if (cost < best.cost) best = { cost, letters: `${letters}d` };
      }
    }
  }
  return best.letters;
}

/** Five O pieces side by side: two lines, and an empty board again. */
export const TWO_LINES_OF_OS = 'lllld lld d rrd rrrrd';
