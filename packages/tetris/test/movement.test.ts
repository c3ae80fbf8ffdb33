import { createRandom, PIECE_TYPES, PieceQueue, Tetris } from '@gridgames/tetris';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, play, puzzle } from './support';

const tower = (height) => Array(height).fill('...####...');

describe('the queue', () => {
  test('deals the given pieces, then each of the seven in every bag; peeking takes nothing', () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.constantFrom(...PIECE_TYPES)), (seed, first) => {
        const queue = PieceQueue.create(seed, first);
        const copy = queue.clone();
        const seen = queue.peek(first.length + 21);
        expect(seen.map(() => queue.take())).toEqual(seen);
        expect(copy.peek(seen.length)).toEqual(seen);
        expect(seen.slice(0, first.length)).toEqual(first);
        expect(seen.slice(first.length)).toEqual(PieceQueue.create(seed).peek(21));
        for (const bag of [0, 7, 14])
          expect(new Set(seen.slice(first.length).slice(bag, bag + 7)).size).toBe(7);
      }),
    );
  });

  test('puts each piece in each place of a bag equally often', () => {
    const counts = new Map();
    for (const [index, type] of PieceQueue.create('fair').peek(98_000).entries()) {
      counts.set(type + (index % 7), (counts.get(type + (index % 7)) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
    expect(counts.size).toBe(49);
    expect(chiSquared).toBeLessThan(80);
  });

  test('shuffles as the replay format says', () => {
    const random = createRandom(42);
    const bag = [...'IOTLJSZ'];
    for (const last of [6, 5, 4, 3, 2, 1]) {
      const other = random.int(last + 1);
      [bag[last], bag[other]] = [bag[other], bag[last]];
    }
    expect(PieceQueue.create(42).peek(7)).toEqual(bag);
  });

  test('is what a game with that seed deals, with five in view', () => {
    const { piece, next } = Tetris.create({ seed: '42' }).state;
    expect([piece.type, ...next]).toEqual(PieceQueue.create(42).peek(6));
  });
});

describe('spawning and hold', () => {
  test('a piece spawns on row 20 and falls one row if it can, for no points', () => {
    expect(puzzle([], 'T').state).toMatchObject({
      piece: { type: 'T', orientation: 'north', x: 4, y: 19 },
      ghost: { type: 'T', orientation: 'north', x: 4, y: 0 },
      score: 0,
    });
    expect(puzzle(tower(20), 'T').state.piece.y).toBe(20);
  });

  test('hold takes the next piece at first, swaps later, and works once a lock', () => {
    const game = puzzle([], 'TISZ');
    expect(play(game, 'clsh')).toMatchObject({
      hold: 'T',
      canHold: false,
      piece: { type: 'I', x: 4, y: 19 },
    });
    const held = game.state;
    expect(play(game, 'h')).toBe(held);
    expect(play(game, 'd')).toMatchObject({ canHold: true, piece: { type: 'S' } });
    expect(play(game, 'h')).toMatchObject({
      hold: 'S',
      piece: { type: 'T', orientation: 'north', x: 4, y: 19 },
    });
    expect(game.state.next[0]).toBe('Z');
  });

  test('the piece that hold brings in has a fresh lock timer and move count', () => {
    const game = puzzle(tower(19), 'OO');
    play(game, 'c'.repeat(14));
    game.advance(499);
    play(game, 'h');
    game.advance(499);
    expect(play(game, 'c'.repeat(14)).piecesPlaced).toBe(0);
  });
});

describe('gravity and drops', () => {
  const SPEEDS = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1];

  test.each(SPEEDS.map((ms, index) => [index + 1, ms]))('level %i takes %i ms a row', (level, ms) => {
    const game = puzzle([], 'T', { level });
    expect(after(game, 10 * ms - 1).piece.y).toBe(10);
    expect(after(game, 1)).toMatchObject({ piece: { y: 9 }, score: 0 });
  });

  test.each([20, 100])('level %i is instant, but only as time passes', (level) => {
    const game = puzzle([], 'T', { level });
    expect(after(game, 0).piece.y).toBe(19);
    expect(after(game, 1).piece.y).toBe(0);
  });

  test('a soft drop moves a row at once, then at 20 times the speed, for a point a row, and does not lock', () => {
    const game = puzzle([], 'T');
    game.press('soft-drop');
    expect(after(game, 49)).toMatchObject({ piece: { y: 18 }, score: 1 });
    expect(after(game, 1)).toMatchObject({ piece: { y: 17 }, score: 2 });
    expect(after(game, 17 * 50 + 499)).toMatchObject({ piece: { y: 0 }, score: 19, piecesPlaced: 0 });
  });

  test('a hard drop locks at once, for two points a row at any level', () => {
    expect(play(puzzle([], 'T', { level: 9 }), 'd')).toMatchObject({ score: 38, piecesPlaced: 1 });
  });

  test('the next piece waits for the entry delay, and for the clear delay too after a clear', () => {
    const game = puzzle(['###....###'], 'IOT', { entryDelay: 50, clearDelay: 200 });
    expect(play(game, 'd')).toMatchObject({ piece: null, ghost: null, canHold: false, lines: 1 });
    play(game, 'chd');
    expect(after(game, 249).piece).toBeNull();
    expect(after(game, 1).piece).toEqual({ type: 'O', orientation: 'north', x: 4, y: 19 });
    play(game, 'd');
    expect([after(game, 49).piece, after(game, 1).piece.type]).toEqual([null, 'T']);
  });
});

describe('lock delay', () => {
  const locksIn = (game, ms) => {
    const { piecesPlaced } = game.state;
    expect([after(game, ms - 1).piecesPlaced, after(game, 1).piecesPlaced]).toEqual([
      piecesPlaced,
      piecesPlaced + 1,
    ]);
  };

  test('a piece locks 500 ms after it lands', () => {
    locksIn(puzzle([], 'T'), 19_500);
  });

  test.each(['l', 'c'])('a move that succeeds (%s) restarts the timer, even for an O', (move) => {
    const game = puzzle([], 'O');
    game.advance(19_400);
    play(game, move);
    locksIn(game, 500);
  });

  test('a move that fails does not', () => {
    const game = puzzle(Array(8).fill('.#########'), 'I');
    play(game, 'alllll v');
    game.advance(400);
    play(game, 'lrcas'.repeat(10));
    locksIn(game, 100);
  });

  test('the 15th move since touch-down locks at once; moves before it are free', () => {
    const game = puzzle([], 'T');
    expect(play(game, `${'lr'.repeat(20)} v ${'lr'.repeat(7)}`).piecesPlaced).toBe(0);
    expect(play(game, 'l').lastLock.piece).toMatchObject({ x: 3, y: 0 });
  });

  test('a new lowest row clears the count, which then waits for the next touch-down', () => {
    const game = puzzle(Array(5).fill('....#.....'), 'O');
    play(game, `v ${'c'.repeat(12)} r s ${'c'.repeat(20)} v ${'c'.repeat(14)}`);
    expect(game.state.piecesPlaced).toBe(0);
    expect(play(game, 'c').piecesPlaced).toBe(1);
  });

  test('shifting back and forth over a gap does not keep a piece from locking', () => {
    const game = puzzle(Array(5).fill('....#.....'), 'O');
    play(game, 'v');
    for (let turn = 0; turn < 8; turn++) {
      expect(play(game, 'r').piecesPlaced).toBe(0);
      game.advance(100);
      play(game, 'l');
    }
    expect(game.state.lastLock.piece).toMatchObject({ x: 4, y: 5 });
  });

  test('a piece held into a wall and turned without end still falls, and still locks', () => {
    for (const type of PIECE_TYPES) {
      const game = puzzle([], type);
      game.press('left');
      while (game.timeMs < 25_000 && !play(game, 'c').lastLock) game.advance(100);
      expect(game.state.lastLock.piece.y).toBeLessThan(3);
    }
  });

  test('after an upward kick at instant gravity the next turn can be made, but only 15 of them', () => {
    const game = puzzle([], 'T', { level: 20 });
    game.advance(1);
    expect(play(game, 'c').piece).toMatchObject({ orientation: 'east', y: 1 });
    for (let turn = 2; turn <= 15; turn++) {
      expect(after(game, 400).piecesPlaced).toBe(0);
      play(game, turn % 2 ? 'c' : 'a');
    }
    expect(game.state.piecesPlaced).toBe(1);
  });

  test('a shift in the instant of a drop comes before it or after it, and nothing locks in mid-air', () => {
    const ledge = Array(5).fill('....#.....');
    expect(play(puzzle(ledge, 'OO'), 'v rd').lastLock.piece).toMatchObject({ x: 5, y: 0 });
    expect(play(puzzle(ledge, 'OO'), 'v dr')).toMatchObject({
      lastLock: { piece: { x: 4, y: 5 } },
      piece: { x: 5 },
    });
  });
});

describe('held keys', () => {
  const xAfter = (game, ...spans) => spans.map((ms) => after(game, ms).piece.x);

  test('a direction shifts at once, again after 167 ms, and then every 33', () => {
    const game = puzzle([], 'O');
    game.press('left');
    expect(xAfter(game, 0, 166, 1, 32, 1, 33, 100)).toEqual([3, 3, 2, 2, 1, 0, 0]);
  });

  test('an ARR of 0 goes straight to the wall, and a tap is one shift even with no DAS', () => {
    const game = puzzle([], 'O', { das: 0, arr: 0 });
    expect(play(game, 'l').piece.x).toBe(3);
    game.press('right');
    expect(xAfter(game, 0, 1)).toEqual([4, 8]);
  });

  test('the newest direction wins, and on its release the other resumes after a fresh DAS', () => {
    const game = puzzle([], 'O');
    game.press('left');
    game.advance(300);
    game.press('right');
    expect(xAfter(game, 0, 200)).toEqual([1, 3]);
    game.release('right');
    expect(xAfter(game, 166, 1)).toEqual([3, 2]);
  });

  test('a piece keeps sliding through a turn, and the charge carries to the next piece', () => {
    const game = puzzle([], 'TT');
    game.press('right');
    game.advance(167);
    play(game, 'c');
    expect(xAfter(game, 33)).toEqual([7]);
    play(game, 'd');
    expect(xAfter(game, 0, 33)).toEqual([4, 5]);
  });

  test.each(['rotate-cw', 'rotate-ccw', 'hard-drop', 'hold', 'left'])(
    'a second press of %s is ignored',
    (action) => {
      const game = puzzle([], 'TT', { das: 1000 });
      game.press(action);
      const { state } = game;
      game.press(action);
      expect(after(game, 900)).toBe(state);
    },
  );

  test('releaseAll stops a slide and a soft drop', () => {
    const game = puzzle([], 'T');
    game.press('left');
    game.press('soft-drop');
    game.releaseAll();
    expect(after(game, 900).piece).toMatchObject({ x: 3, y: 18 });
  });
});
