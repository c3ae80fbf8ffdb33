import { Tetris } from '@gridgames/tetris';
import { describe, expect, test } from 'vitest';
import { after, play, puzzle, TWO_LINES_OF_OS } from './support';

// An I goes down the well on the left with INTO_WELL. The rubble keeps a clear from being perfect.
const well = (depth) => Array(depth).fill('.#########');
const RUBBLE = '.........#';
const INTO_WELL = 'alllld';
const T_SLOT = ['####......', '###...####', '####.#####'];

describe('score and attack', () => {
  test.each([
    [1, 100, 0],
    [2, 300, 1],
    [3, 500, 2],
    [4, 800, 4],
  ])('%i lines score %i times the level and send %i', (lines, points, attack) => {
    const state = play(puzzle([RUBBLE, ...well(lines)], 'I', { level: 3 }), INTO_WELL);
    expect(state).toMatchObject({ lines, attack, sent: attack, combo: 1, backToBack: lines === 4 });
    expect(state.lastLock).toMatchObject({ points: 3 * points, spin: 'none', perfect: false, attack });
  });

  test.each([
    ['single', ['###....###'], 'I', 'd', 100 + 800, 10],
    ['double', ['####..####', '####..####'], 'O', 'd', 300 + 1200, 11],
    ['triple', ['####..####', '####.#####', '####.#####'], 'J', 'cd', 500 + 1800, 12],
    ['four lines', well(4), 'I', INTO_WELL, 800 + 2000, 14],
  ])('a perfect %s', (_, rows, piece, keys, points, attack) => {
    expect(play(puzzle(rows, piece), keys).lastLock).toMatchObject({ perfect: true, points, attack });
  });

  test('four lines, back to back, in a combo and perfect, score 1200 + 50 + 3200', () => {
    const { lastLock } = play(puzzle(well(8), 'II'), INTO_WELL.repeat(2));
    expect(lastLock).toMatchObject({ points: 4450, backToBack: true, attack: 15 });
  });

  test('a lock that clears nothing ends the combo but not back-to-back; a plain clear ends that', () => {
    const game = puzzle(well(10), 'IOII');
    play(game, INTO_WELL);
    expect(play(game, 'd')).toMatchObject({ combo: 0, backToBack: true });
    expect(play(game, INTO_WELL).lastLock).toMatchObject({ points: 1200, attack: 5 });
    expect(play(game, INTO_WELL)).toMatchObject({ backToBack: false, combo: 2, lastLock: { points: 350 } });
  });

  test('a combo adds 50 a step, and attack by the classic table', () => {
    const game = puzzle([...Array(14).fill('###....###'), '#########.'], 'I'.repeat(14), { mode: 'sprint' });
    const locks = Array.from({ length: 14 }, () => play(game, 'd').lastLock);
    expect(locks.map((lock) => lock.attack)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    expect(locks.map((lock) => lock.points)).toEqual(locks.map((_, count) => 100 + 50 * count));
  });

  test('a clear scores at the level before it', () => {
    const game = puzzle([RUBBLE, ...well(12)], 'III');
    expect(play(game, INTO_WELL.repeat(3))).toMatchObject({ level: 2, lastLock: { points: 1200 + 100 } });
  });

  test('rows that a puzzle starts with full vanish at the first lock, and score as four at most', () => {
    const state = play(puzzle(Array(6).fill('##########'), 'O'), 'd');
    expect(state).toMatchObject({ lines: 6, lastLock: { points: 800, attack: 4 } });
  });
});

describe('T-spins', () => {
  const AGAINST_COLUMN = ['#.........', '#.........', '#.########'];
  const TRIPLE_SLOT = ['##........', '#.........', '#.########', '#..#######', '#.########'];

  test.each([
    ['no lines', ['####......', '.##...####', '.###.#####'], 'cvcd', 'full', 400, 0],
    ['single', ['####......', '.##...####', '####.#####'], 'cvcd', 'full', 800, 2],
    ['double', T_SLOT, 'cvcd', 'full', 1200, 4],
    ['triple', TRIPLE_SLOT, 'vllcd', 'full', 1600, 6],
    ['mini, no lines', ['.########.'], 'lllvcd', 'mini', 100, 0],
    ['mini single', ['.#########'], 'lllvcd', 'mini', 200, 0],
    ['promoted by the last kick', TRIPLE_SLOT.with(4, '#..#######'), 'vllcd', 'full', 1200, 4],
    [
      'mini double',
      ['..#.......', '..........', '.#........', '##..######', '##.#######'],
      'ccvllad',
      'mini',
      400,
      1,
    ],
    ['two corners', T_SLOT.slice(1), 'cvcd', 'none', 300 + 1200, 11],
    [
      'a turn that fails afterwards',
      ['##........', '#.........', ...TRIPLE_SLOT.slice(2)],
      'vllclrsd',
      'full',
      1600,
      6,
    ],
    ['a fall after the turn', AGAINST_COLUMN, 'lllcvd', 'none', 100, 0],
    ['a hard drop after the turn', AGAINST_COLUMN, 'lllcd', 'none', 100, 0],
  ])('%s', (_, rows, keys, spin, points, attack) => {
    expect(play(puzzle(rows, 'T'), keys).lastLock).toMatchObject({ spin, points, attack });
  });

  test('a spin ends with its piece: an I that then clears three is a plain triple', () => {
    const rows = ['......####', '####...###', '#####.####', ...well(3)];
    const game = puzzle(rows, 'TI');
    expect(play(game, 'arvad').lastLock).toMatchObject({ spin: 'full', cleared: [3, 4] });
    expect(play(game, INTO_WELL).lastLock).toMatchObject({ spin: 'none', cleared: [0, 1, 2], points: 550 });
  });

  test('a T-spin clear carries back-to-back on; one that clears nothing does not start it', () => {
    const game = puzzle([...T_SLOT, ...well(4)].with(0, '.###......'), 'TI');
    play(game, 'cvcd');
    expect(play(game, INTO_WELL).lastLock).toMatchObject({ backToBack: true, points: 1200 + 50 });
    expect(play(puzzle(['.########.'], 'T'), 'lllvcd').backToBack).toBe(false);
  });
});

describe('garbage', () => {
  const holesOf = ({ board }) =>
    board.toRows().flatMap((row) => (row.includes('G') ? [row.indexOf('.')] : []));

  test('enters after a lock that clears nothing, eight rows at most, with one hole for each attack', () => {
    const game = puzzle([], 'OO');
    game.receiveGarbage(3);
    game.receiveGarbage(7);
    expect(game.state.pendingGarbage).toBe(10);
    expect(play(game, 'd')).toMatchObject({ pendingGarbage: 2, board: { height: 10 } });
    const holes = holesOf(play(game, 'd'));
    expect(holes).toEqual([...Array(3).fill(holes[0]), ...Array(7).fill(holes[3])]);
    expect(holes[0]).not.toBe(holes[3]);
  });

  test('the cap is an option, and the pieces are the same with garbage as without', () => {
    const [attacked, calm] = [Tetris.create({ seed: 3, garbageCap: 1 }), Tetris.create({ seed: 3 })];
    attacked.receiveGarbage(5);
    expect(play(attacked, 'ddd')).toMatchObject({ pendingGarbage: 2, next: play(calm, 'ddd').next });
  });

  test.each([
    [3, { pendingGarbage: 0, sent: 1 }],
    [6, { pendingGarbage: 2, sent: 0 }],
  ])('an attack of 4 first cancels %i waiting rows, and none enter after a clear', (rows, expected) => {
    const game = puzzle([RUBBLE, ...well(4)], 'I');
    game.receiveGarbage(rows);
    expect(play(game, INTO_WELL)).toMatchObject({ attack: 4, board: { height: 1 }, ...expected });
  });
});

describe('the end', () => {
  const lost = (endReason) => ({ status: 'topped-out', endReason, piece: null, ghost: null, canHold: false });

  test('block out: a piece overlaps where it spawns, from the queue or from hold', () => {
    const rows = ['......#...', ...Array(20).fill(RUBBLE)];
    expect(puzzle(rows, 'I').state).toMatchObject(lost('block-out'));
    expect(play(puzzle(rows, 'OI'), 'd')).toMatchObject(lost('block-out'));
    expect(play(puzzle(rows, 'OI'), 'h')).toMatchObject(lost('block-out'));
  });

  test('lock out: all four cells lock out of view, even if a row then clears', () => {
    const rows = Array(20).fill('#########.');
    expect(play(puzzle(rows, 'O'), 'lllld')).toMatchObject(lost('lock-out'));
    expect(play(puzzle(['###....###', ...rows], 'I'), 'd')).toMatchObject({ ...lost('lock-out'), lines: 1 });
    expect(play(puzzle(rows.slice(1), 'O'), 'lllld').status).toBe('playing');
  });

  test.each([
    [2, { status: 'playing' }],
    [3, lost('top-out')],
  ])('top out: %i rows of garbage under a column of 38', (rows, expected) => {
    const game = puzzle(Array(38).fill(RUBBLE), 'O');
    game.receiveGarbage(rows);
    expect(play(game, 'd')).toMatchObject({ ...expected, board: { height: 40 } });
  });

  test.each([
    ['marathon', 5, { status: 'finished', endReason: 'lines', lines: 150, level: 20 }, 150],
    ['sprint', 5, { status: 'finished', endReason: 'lines', lines: 40, level: 1 }, 40],
    ['endless', 1, { status: 'playing', lines: 160, level: 17 }, null],
    ['ultra', 5, { status: 'playing', lines: 160, level: 1 }, null],
  ])('%s from level %i', (mode, level, expected, lines) => {
    const game = puzzle([], 'O'.repeat(400), { mode, level });
    expect(play(game, TWO_LINES_OF_OS.repeat(80))).toMatchObject(expected);
    expect(game.goal.lines).toBe(lines);
  });

  test('ultra ends at two minutes; then the clock stops and inputs change nothing', () => {
    const game = Tetris.create({ seed: 1, mode: 'ultra', entryDelay: 10_000 });
    expect(after(game, 119_999).status).toBe('playing');
    const end = after(game, 1);
    const save = game.toJSON();
    expect(end).toMatchObject({ status: 'finished', endReason: 'time' });
    game.advance(5000);
    game.receiveGarbage(4);
    expect(play(game, 'lchd')).toBe(end);
    expect([game.timeMs, game.goal.timeMs, game.toJSON()]).toEqual([120_000, 120_000, save]);
  });
});
