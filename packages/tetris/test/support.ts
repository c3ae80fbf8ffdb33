import { Board, Tetris } from '@gridgames/tetris';

const KEYS = {
  l: 'left',
  r: 'right',
  s: 'soft-drop',
  d: 'hard-drop',
  c: 'rotate-cw',
  a: 'rotate-ccw',
  h: 'hold',
  f: 'rotate-180',
};

/** A game on these rows that starts with these pieces. */
export function puzzle(rows, pieces, options = {}) {
  return Tetris.create({ seed: 1, board: Board.fromRows(rows), queue: [...pieces], ...options });
}

/** Taps a key for each letter, with no time passing. "v" is soft drops all the way down. */
export function play(game, letters) {
  for (const letter of letters.replaceAll(' ', '')) {
    if (letter !== 'v') game.tap(KEYS[letter]);
    else game.slide('soft-drop');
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

/** Five O pieces side by side: two lines, and an empty board again. */
export const TWO_LINES_OF_OS = 'lllld lld d rrd rrrrd';

export function actionsOf(letters) {
  return [...letters].map((letter) => KEYS[letter]);
}
