import { Board, fewestPresses, ORIENTATIONS, Replay, Tetris } from '@gridgames/tetris';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyOptions, anyScript, run } from './scripts';
import { after, play, puzzle, TWO_LINES_OF_OS, viaText } from './support';

describe('options for practice', () => {
  test('without gravity a piece hangs for ever, and soft drop still moves it', () => {
    const game = puzzle([], 'T', { gravity: 0 });
    expect(after(game, 3e9).piece.y).toBe(19);
    game.press('soft-drop');
    expect(after(game, 100).piece.y).toBe(16);
    game.release('soft-drop');
    expect(after(game, 1e300).endReason).toBe('replay-full');
    expect(Tetris.fromJSON(viaText(game)).state).toEqual(game.state);
  });

  test('a fixed gravity is in rows a second, whatever the level', () => {
    expect(after(puzzle([], 'T', { gravity: 2.5, level: 20 }), 2000).piece.y).toBe(14);
  });

  test('an instant soft drop goes to the floor and does not lock', () => {
    const game = puzzle([], 'T', { softDropFactor: Infinity, lockDelay: 100 });
    expect(play(game, 's')).toMatchObject({ piece: { y: 0 }, score: 19 });
    expect(after(game, 99).piecesPlaced).toBe(0);
    expect(after(game, 1).piecesPlaced).toBe(1);
  });

  test('previews, a starting hold, and a queue as text', () => {
    const game = Tetris.create({ queue: 't, i o', hold: 'Z', previews: 2 });
    expect(game.state).toMatchObject({ piece: { type: 'T' }, next: ['I', 'O'], hold: 'Z' });
    expect(play(game, 'h')).toMatchObject({ piece: { type: 'Z' }, next: ['I', 'O'], hold: 'T' });
  });

  test("a goal of one's own replaces the mode's", () => {
    expect(play(puzzle([], 'OOOOO', { goal: { lines: 2 } }), TWO_LINES_OF_OS).endReason).toBe('lines');
    const game = puzzle([], 'T', { mode: 'sprint', goal: { timeMs: 700 } });
    expect([after(game, 5000).endReason, game.timeMs, game.goal.lines]).toEqual(['time', 700, null]);
  });

  test('cheese has one hole a row, never above another, and ends with its last row', () => {
    const holes = Tetris.create({ mode: 'cheese', seed: 3 })
      .state.board.toRows()
      .map((row) => row.indexOf('.'));
    expect(holes).toHaveLength(10);
    expect(holes.filter((hole, row) => hole === holes[row + 1])).toEqual([]);

    const game = Tetris.create({ mode: 'cheese', seed: 3, goal: { lines: 1 }, queue: 'I' });
    const hole = game.state.board.toRows()[0].indexOf('.');
    expect(play(game, `clllll${'r'.repeat(hole)}d`)).toMatchObject({ garbageCleared: 1, endReason: 'lines' });
  });

  test('a save names only the later options that it needs', () => {
    expect(puzzle([], 'T').toJSON().options).not.toHaveProperty('rotation');
    expect(puzzle([], 'T', { rotation: 'srs+' }).toJSON().options.rotation).toBe('srs+');
  });
});

describe('undo', () => {
  test('brings back the hold, the queue, the score and the garbage, even after the end', () => {
    const game = puzzle(['###....###', '#########.'], 'OISZ');
    game.receiveGarbage(3);
    const start = play(game, 'hd');
    game.advance(1e6);
    expect(game.undo(game.state.piecesPlaced - 1)).toBe(true);
    expect([game.state, game.timeMs, game.isRewound]).toEqual([start, 0, true]);
    expect([game.undo(99), game.state.hold, game.undo()]).toEqual([true, null, false]);
  });

  test('goes to the moment of an earlier lock, and leaves a game that saves and goes on', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, anyScript, fc.nat(), (options, first, second, pick) => {
        const game = run(Tetris.create(options), first);
        const locks = Replay.fromJSON(game.toJSON()).locks();
        fc.pre(locks.length > 0);
        const kept = pick % locks.length;
        game.undo(locks.length - kept);
        expect(game.state).toMatchObject({ piecesPlaced: kept, board: locks[kept].board, canHold: true });
        const loaded = Tetris.fromJSON(viaText(game));
        expect(loaded.isRewound).toBe(true);
        for (const each of [game, loaded]) run(each, second).undo();
        expect(loaded.toJSON()).toEqual(game.toJSON());
        expect(Tetris.fromJSON(viaText(game)).state).toEqual(game.state);
      }),
    );
  });

  test('steps back and forth through a long game', () => {
    const game = puzzle([], 'O'.repeat(1000), { mode: 'endless' });
    const states = Array.from({ length: 150 }, () => play(game, TWO_LINES_OF_OS));
    game.toJSON();
    for (const state of states.slice(0, -1).reverse()) {
      play(game, 'cd');
      game.undo(6);
      expect(game.state).toEqual(state);
    }
    expect(Tetris.fromJSON(viaText(game)).state).toEqual(states[0]);
  });
});

test('play goes on from any moment of a replay, which stays as it was', () => {
  fc.assert(
    fc.property(anyOptions, anyScript, anyScript, fc.nat(), (options, first, second, pick) => {
      const original = run(Tetris.create(options), first);
      const replay = Replay.fromJSON(original.toJSON());
      const ms = pick % (replay.durationMs + 1);
      const game = replay.playFrom(ms);
      expect([game.state, game.timeMs, game.isRewound]).toEqual([replay.at(ms), ms, true]);
      expect(Tetris.fromJSON(viaText(run(game, second))).state).toEqual(game.state);
      expect(replay.at(Infinity)).toEqual(original.state);
    }),
    { numRuns: 50 },
  );
});

describe('finesse', () => {
  // The usual table: a digit for each x of the centre; north, east, south, west, and south with the half turn.
  const TABLE = {
    I: '-1210121-- 2222112222 --1210121- 2222112222 --1210121-',
    O: '122101221- 122101221- -122101221 -122101221 -122101221',
    JLT: '-12101221- 223212332- -34323443- -232123322 -23212332-',
    SZ: '-12101221- 222112322- -12101221- -222112322 -12101221-',
  };
  const empty = Board.empty();

  test.each(Object.entries(TABLE))('of %s matches the table, and its presses get there', (types, table) => {
    const rows = table.split(' ');
    for (const type of types) {
      for (const rotation of ['srs', 'srs+']) {
        const found = ORIENTATIONS.map((orientation) => {
          const digits = Array.from({ length: 10 }, (_, x) => {
            const piece = { type, orientation, x, y: 10 };
            if (!empty.fits(piece)) return '-';
            const game = puzzle([], type, { rotation, gravity: 0 });
            for (const press of fewestPresses(piece, rotation)) {
              game.press(press.replace('-wall', ''));
              if (press.endsWith('wall')) game.advance(1000);
              game.releaseAll();
            }
            expect(play(game, 'd').board).toEqual(empty.lock(empty.drop(piece)).board);
            expect(game.state.finesse.faults).toBe(0);
            return fewestPresses(piece, rotation).length;
          });
          return digits.join('');
        });
        expect(found).toEqual([rows[0], rows[1], rows[rotation === 'srs' ? 2 : 4], rows[3]]);
      }
    }
  });

  test('counts faulty pieces and spare presses, blocked ones too', () => {
    expect(play(puzzle([], 'TTO'), 'llllld cccd d').finesse).toMatchObject({
      faults: 2,
      extraPresses: 6,
      lastFault: { pieceNumber: 2, presses: 3, fewest: ['rotate-ccw'] },
    });
  });

  test('starts again at a hold, and excuses a soft drop or a tuck', () => {
    expect(play(puzzle([], 'TOI'), 'lrlr h d lrs d').finesse.faults).toBe(0);
    const game = puzzle(['###.......', '..........'], 'I', { level: 20 });
    game.advance(1);
    expect(play(game, 'llld')).toMatchObject({ lines: 0, board: { height: 2 }, finesse: { faults: 0 } });
  });
});
