import { ACTIONS, Board, MODES, PIECE_TYPES, SPIN_RULES } from '@gridgames/tetris';
import fc from 'fast-check';

// Arbitrary games. A script is a list of [method, argument].

const oneOf = (...values) => fc.constantFrom(...values);
const rowWithGap = ([x, width]) => ('#'.repeat(x) + '.'.repeat(width)).padEnd(10, '#').slice(0, 10);
const gaps = fc.tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 4 }));

export const anyOptions = fc.record({
  seed: fc.oneof(
    fc.integer(),
    fc.string({ unit: 'binary' }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  ),
  mode: oneOf(...MODES),
  level: oneOf(1, 2, 7, 12, 16, 19, 20, 35),
  board: fc.array(gaps.map(rowWithGap), { maxLength: 14 }).map(Board.fromRows),
  queue: fc.array(oneOf('T', 'T', ...PIECE_TYPES)),
  das: oneOf(167, 0, 1, 40),
  arr: oneOf(33, 0, 1, 7),
  entryDelay: oneOf(0, 0, 1, 50),
  clearDelay: oneOf(0, 200),
  garbageCap: oneOf(8, 1, 40),
  goal: oneOf(null, null, { lines: 2 }, { timeMs: 5000 }),
  hold: oneOf(null, null, 'S'),
  rotation: oneOf('srs', 'srs+'),
  spins: oneOf(...SPIN_RULES),
  gravity: oneOf('level', 'level', 'level', 0, 0.3, 70, 1500),
  softDropFactor: oneOf(20, 20, 6, 'instant'),
  lockDelay: oneOf(500, 500, 0, 30, 'infinite'),
});

const gentle = oneOf('left', 'right', 'soft-drop', 'rotate-cw', 'rotate-ccw', 'rotate-180');
const step = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(oneOf('tap', 'tap', 'press', 'release'), gentle) },
  { weight: 2, arbitrary: fc.tuple(oneOf('tap', 'press', 'release'), oneOf(...ACTIONS)) },
  { weight: 1, arbitrary: fc.tuple(oneOf('slide'), oneOf('left', 'right', 'soft-drop')) },
  { weight: 6, arbitrary: fc.tuple(oneOf('advance'), fc.oneof(fc.nat(40), fc.nat(700))) },
  { weight: 1, arbitrary: fc.tuple(oneOf('receiveGarbage'), oneOf(0, 0, 0, 1, 1, 2, 9)) },
);
export const anyScript = fc.array(step, { maxLength: 250, size: 'max' });

export function run(game, script) {
  for (const [method, argument] of script) game[method](argument);
  return game;
}
