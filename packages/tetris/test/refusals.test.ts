import { createRequire } from 'node:module';
import { Board, cellsOf, isGameError, PieceQueue, Replay, Tetris } from '@gridgames/tetris';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play, puzzle, viaText } from './support';

const refusal = (code, text = '') =>
  expect.objectContaining({ name: 'GameError', code, message: expect.stringContaining(text) });
const T = { type: 'T', orientation: 'north', x: 4, y: 0 };

describe('options', () => {
  test.each(
    Object.entries({
      seed: [null, Number.NaN, Infinity, {}, 1n, 'x'.repeat(1001)],
      mode: ['zen', 'constructor', null],
      level: [0, 101, 1.5, '3', null],
      board: [null, [], {}, '..........'],
      queue: ['TIX', ['T', 'X'], ['G'], Array(2), null],
      das: [-1, 10_001, 0.5, '167'],
      arr: [-1, Infinity, Number.NaN],
      entryDelay: [-1, 10_001],
      clearDelay: [-1, 10_001],
      garbageCap: [0, 41],
      goal: [40, { lines: 0 }, { timeMs: 1.5 }],
      hold: ['X'],
      previews: [-1, 101],
      rotation: ['ars', null],
      spins: ['all', true],
      gravity: [-1, 0.0001, Infinity, 'none'],
      softDropFactor: [0, 1.5, 'infinite'],
      lockDelay: [-1, 10_001, 'instant'],
      lvel: [3],
    }),
  )('a bad %s is refused by name', (name, values) => {
    for (const value of values) {
      expect(() => Tetris.create({ [name]: value })).toThrow(refusal('invalid-options', name));
    }
  });

  test('must be an object, and a queue has a limit', () => {
    for (const options of [null, 5, 'sprint', []]) {
      expect(() => Tetris.create(options)).toThrow(refusal('invalid-options'));
    }
    expect(() => Tetris.create({ queue: Array(1e9) })).toThrow(refusal('too-large'));
  });

  test('at their limits are saved and loaded', () => {
    const delays = { das: 10_000, arr: 10_000, entryDelay: 10_000, clearDelay: 10_000 };
    const game = puzzle(Array(40).fill('#.........'), 'O'.repeat(100_000), {
      ...delays,
      seed: 'x'.repeat(1000),
      level: 100,
      garbageCap: 40,
    });
    expect(Tetris.fromJSON(viaText(game)).options).toEqual(game.options);
  });

  test('take a board from the CommonJS build', () => {
    const other = createRequire(import.meta.url)('@gridgames/tetris');
    const { board } = Tetris.create({ board: other.Board.fromRows(['T.........']) }).state;
    expect([other.Board === Board, board.at(0, 0)]).toEqual([false, 'T']);
  });
});

describe('arguments', () => {
  test.each([
    ['press', ['up', 'toString', 0, undefined]],
    ['release', ['up']],
    ['tap', ['up', null]],
    ['advance', [-1, Number.NaN, Infinity, '16', null, undefined, 1n]],
    ['receiveGarbage', [-1, 1.5, 1001, '4', undefined]],
    ['slide', ['hold', undefined]],
    ['undo', [-1, 0.5, '1']],
    ['subscribe', [undefined, {}]],
  ])('%s refuses what it cannot use, and the game is as it was', (method, values) => {
    const game = puzzle([], 'T');
    const save = game.toJSON();
    for (const value of values) expect(() => game[method](value)).toThrow(refusal('invalid-options'));
    expect(game.toJSON()).toEqual(save);
  });

  test.each([
    [() => Board.fromRows('..........'), 'invalid-board', 'must be an array'],
    [() => Board.fromRows(Array(41).fill('..........')), 'invalid-board', 'at most 40 rows'],
    [() => Board.fromRows(['..........', '.........']), 'invalid-board', 'Row 2'],
    [() => Board.fromRows(Array(1)), 'invalid-board', 'Row 1'],
    [() => Board.fromRows(['....?.....']), 'invalid-board', 'Row 1 has "?"'],
    [() => Board.fromRows(['....\x1b.....']), 'invalid-board', '"\uFFFD"'],
    [() => Board.empty().at(10, 0), 'off-board', 'x 10, y 0'],
    [() => Board.empty().at('1', 0), 'off-board', 'x "1"'],
    [() => Board.empty().fits(null), 'invalid-options', 'A piece'],
    [() => Board.empty().fits({ ...T, x: 0.5 }), 'off-board', "piece's x"],
    [() => Board.empty().shift(T, '1', 0), 'off-board', 'dx'],
    [() => Board.empty().rotate(T, 'left'), 'invalid-options', 'A turn'],
    [() => Board.empty().rotate(T, '180'), 'invalid-options', 'SRS has no half turn'],
    [() => Board.empty().drop({ ...T, x: 0 }), 'off-board', 'The T at x 0, y 0'],
    [() => Board.fromRows(['....#.....']).lock(T), 'occupied', 'overlaps'],
    [() => cellsOf({ ...T, type: 'G' }), 'invalid-options', 'type'],
    [() => cellsOf({ ...T, orientation: 'up' }), 'invalid-options', 'orientation'],
    [() => PieceQueue.create(), 'invalid-options', 'seed'],
    [() => PieceQueue.create(1).peek(1e9), 'invalid-options', 'count'],
    [() => Replay.fromJSON(puzzle([], 'T').toJSON()).at('5'), 'invalid-options', 'A time'],
    [() => Replay.fromJSON(puzzle([], 'T').toJSON()).at(Number.NaN), 'invalid-options', 'A time'],
  ])('%s', (call, code, text) => {
    expect(call).toThrow(refusal(code, text));
  });
});

describe.each([
  ['Tetris', Tetris],
  ['Replay', Replay],
])('%s.fromJSON', (_, loader) => {
  const game = puzzle(['###....###'], 'IO');
  play(game, 'dld');
  game.advance(100);
  const save = viaText(game);
  const withOptions = (options) => ({ options: { ...save.options, ...options } });

  test.each([
    [{ game: 'othello' }, 'wrong-game', 'othello'],
    [{ version: 2 }, 'unsupported-version', 'newer'],
    [withOptions({ zone: true }), 'unsupported-version', 'may be from a newer release'],
    [withOptions({ mode: 'zen' }), 'unsupported-version', 'newer release'],
    [withOptions({ rotation: 'ars' }), 'unsupported-version', 'newer release'],
    [{ rewound: 1 }, 'malformed', 'rewound'],
    [{ randomizer: 'uniform' }, 'malformed', 'randomizer'],
    [withOptions({ seed: undefined }), 'malformed', 'no seed'],
    [withOptions({ level: 0 }), 'malformed', 'level'],
    [withOptions({ board: ['#'] }), 'malformed', 'Row 1'],
    [withOptions({ queue: Array(1e6).fill('T') }), 'too-large', 'queue'],
    [{ timeMs: -1 }, 'malformed', 'timeMs'],
    [{ timeMs: 1e15 }, 'malformed', 'timeMs'],
    [{ inputs: 'd l 101d' }, 'malformed', 'timeMs'],
    [{ inputs: ['d'] }, 'malformed', 'must be text'],
    [{ inputs: 'd l' }, 'malformed', 'its score'],
    [{ inputs: 'd x d' }, 'malformed', 'input 2, "x"'],
    [{ inputs: 'd =h' }, 'malformed', 'input 2'],
    [{ inputs: 'd g0' }, 'malformed', 'input 2'],
    [{ inputs: 'd g1001' }, 'malformed', 'input 2'],
    [{ inputs: 'd 5' }, 'malformed', 'input 2'],
    [{ inputs: `${'9'.repeat(400)}d` }, 'malformed', 'input 1'],
    [{ inputs: 'd -l' }, 'malformed', 'input 2 releases a key that is up'],
    [{ inputs: '+l l' }, 'malformed', 'input 2 presses a key that is down'],
    [{ inputs: 'd '.repeat(50).trim() }, 'malformed', 'after the end'],
    [{ inputs: 'h '.repeat(1e8) }, 'too-large', 'at most'],
  ])('refuses damage %#', (damage, code, text) => {
    expect(() => loader.fromJSON({ ...save, ...damage })).toThrow(refusal(code, text));
  });

  test('whatever is put in whichever field, loads it or throws a GameError', () => {
    const fields = (object) => fc.constantFrom(...Object.keys(object));
    const inputs = fc.string({ unit: fc.constantFrom(...'lrsdcahfg+-= 019') });
    const damaged = fc.oneof(
      fc.anything({ withBigInt: true, withNullPrototype: true }),
      inputs.map((text) => ({ ...save, inputs: text })),
      fc.tuple(fields(save), fc.anything()).map(([name, value]) => ({ ...save, [name]: value })),
      fc
        .tuple(fields(save.options), fc.anything())
        .map(([name, value]) => ({ ...save, ...withOptions({ [name]: value }) })),
    );
    fc.assert(
      fc.property(damaged, (data) => {
        try {
          return loader.fromJSON(data) instanceof loader;
        } catch (error) {
          return isGameError(error);
        }
      }),
      { numRuns: 1000 },
    );
  });
});
