import { readFileSync } from 'node:fs';
import { Board, Tetris } from '@gridgames/tetris';
import { actionsFor, perft, placements } from '@gridgames/tetris/engine';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyRules,
  boardOf,
  cellsKey,
  pieceTypes,
  roughBoards,
  slowPlacements,
  tapAll,
} from './engine-support';
import { play, puzzle } from './support';

const label = ({ piece, spin }) => `${cellsKey(piece)} ${spin}`;

describe('placements', () => {
  test('are those of a plain search, with the same spins, on boards of any height and under any rules', () => {
    const spins = new Set();
    fc.assert(
      fc.property(fc.oneof(roughBoards(18), roughBoards(40)), pieceTypes, anyRules, (board, other, rules) => {
        for (const type of ['T', other]) {
          const found = placements(board, type, rules);
          expect(found.map(label).sort()).toEqual(
            [...slowPlacements(board, type, rules).values()].map(label).sort(),
          );
          for (const { spin } of found) spins.add(spin);
        }
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
    );
    expect(spins.size).toBe(3);
  });

  test('leave out a cave whose roof is eight rows up', () => {
    const board = boardOf(`.......### ${'.......#.. '.repeat(8)}`);
    expect(placements(board, 'O').filter(({ piece }) => piece.x === 8)).toMatchObject([{ piece: { y: 9 } }]);
  });
});

describe('perft', () => {
  test.each([
    ['', 1],
    ['T', 34],
    ['IOLJS', 3497187],
    ['IIIII', 1725571],
    ['LJSZ', 391681],
  ])('counts "%s" on an empty board as cobra-movegen does', (queue, count) => {
    expect(perft(Board.empty(), [...queue])).toBe(count);
  });

  test('refuses a count that would take minutes without starting on it, and stops at its limit', () => {
    for (const queue of ['IOLJSZTIO', 'IOLJSZTI', 'TTTTTTT'])
      expect(refusal(() => perft(Board.empty(), queue))).toMatch(/too-large/);
    expect(refusal(() => perft(Board.empty(), 'IOLJSZT', { nodes: 1000 }))).toMatch(/too-large/);
    expect(perft(Board.empty(), 'IOL', { nodes: 5266 })).toBe(5266);
  });

  test('clears the full rows that a puzzle starts with', () => {
    expect(perft(boardOf('##########'), ['I', 'O'])).toBe(153);
  });

  describe.skipIf(!hasPublicData)('against published counts (public data)', () => {
    const most = Number(process.env.PERFT_MOST ?? 4e6);
    test(`matches each of up to ${most}`, () => {
      const text = readFileSync(publicData('tetris', 'perft.md'), 'utf8');
      const rows = [...text.matchAll(/^\| (.*)\|$/gm)].map(([, row]) =>
        row.split('|').map((cell) => cell.trim()),
      );
      const queues = rows.find(([name]) => name === 'board').slice(1);
      let checked = 0;
      for (const [name, ...counts] of rows.filter(([name]) => name !== 'board' && name !== 'queue')) {
        const drawn = text.match(new RegExp(`^${name}\\n\`\`\`\\n([^\`]*)`, 'm'))?.[1];
        const board = boardOf(drawn?.replaceAll('\n', ' ') ?? '');
        for (const [index, count] of counts.map((cell) => Number.parseInt(cell, 10)).entries()) {
          if (!(count <= most)) continue;
          expect(perft(board, [...(drawn ? queues[index] : name.slice(0, index + 1))])).toBe(count);
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(100);
    });
  });
});

describe('actionsFor', () => {
  test('plays each placement through a game, onto the same cells and with the same spin', () => {
    let played = 0;
    let unplayable = 0;
    fc.assert(
      fc.property(roughBoards(20), pieceTypes, fc.boolean(), anyRules, (board, type, isHeld, rules) => {
        const queue = isHeld ? [type === 'O' ? 'I' : 'O', type] : [type, 'O'];
        for (const placement of placements(board, type, rules)) {
          const game = Tetris.create({ board, queue, seed: 1, ...rules });
          const actions = actionsFor(game.state, placement);
          if (!actions) {
            unplayable++;
            continue;
          }
          const { lastLock, piecesPlaced } = tapAll(game, actions);
          expect([label(lastLock), piecesPlaced]).toEqual([label(placement), 1]);
          played++;
        }
      }),
      { numRuns: 40 },
    );
    // Only the limit on moves can stand in the way.
    expect(unplayable).toBeLessThan(played / 100);
  });

  test('finds a way to wherever a player gets to, from any point along theirs', () => {
    const handling = fc.record({
      softDropFactor: fc.constantFrom(20, 'instant'),
      lockDelay: fc.constantFrom(500, 0, 'infinite'),
    });
    const letters = fc.string({ unit: fc.constantFrom(...'llrrccaafsv'), maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(
        roughBoards(14),
        pieceTypes,
        letters,
        fc.nat(),
        anyRules,
        handling,
        (board, type, keys, choice, rules, limits) => {
          const start = () => Tetris.create({ board, queue: [type], seed: 1, ...rules, ...limits });
          const player = start();
          let used = 0;
          while (player.state.piecesPlaced === 0) play(player, keys[used++] ?? 'd');
          const game = start();
          play(game, keys.slice(0, choice % used));
          const { lastLock, piecesPlaced } = tapAll(game, actionsFor(game.state, player.state.lastLock));
          expect([label(lastLock), piecesPlaced]).toEqual([label(player.state.lastLock), 1]);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('keeps to the moves that are left, and lets the last one lock the piece', () => {
    const game = puzzle([], 'OI');
    const { footing } = play(game, 'v lrlrlrlrlrlr l');
    expect(footing).toEqual({ moves: 13, lowestRow: 0, hasTouchedDown: true, kick: null });
    const to = (x) => actionsFor(game.state, { piece: { ...game.state.piece, x }, spin: 'none' });
    expect([to(2), to(1), to(0)]).toEqual([['left', 'hard-drop'], ['left', 'left'], null]);
  });

  test('keeps a spin that has been made, and holds only once', () => {
    const game = puzzle(['####......', '###...####', '####.#####'], 'OTI');
    const state = play(game, 'h c v c');
    expect(actionsFor(state, { piece: state.piece, spin: 'full' })).toEqual(['hard-drop']);
    expect(actionsFor(state, { piece: state.piece, spin: 'none' })).toBeNull();
    expect(actionsFor(state, placements(state.board, 'O')[0])).toBeNull();
  });

  test('is null in mid-air, and between pieces', () => {
    const game = puzzle([], 'TT', { entryDelay: 100 });
    expect(actionsFor(game.state, { piece: game.state.piece, spin: 'none' })).toBeNull();
    expect(actionsFor(play(game, 'd'), placements(game.state.board, 'T')[0])).toBeNull();
  });
});

test('bad arguments are refused by name', () => {
  const { state } = puzzle([], 'T');
  expect(refusal(() => placements(Board.empty(), 'X'))).toMatch(/invalid-options: A piece type/);
  expect(refusal(() => placements([], 'T'))).toMatch(/board must be a Board/);
  expect(refusal(() => perft(Board.empty(), 'TX'))).toMatch(/piece 2/);
  expect(refusal(() => perft(Board.empty(), Array(10).fill('T')))).toMatch(/too-large/);
  expect(refusal(() => actionsFor(state, { piece: state.piece }))).toMatch(/spin/);
  expect(refusal(() => actionsFor(state, { spin: 'none' }))).toMatch(/A piece must be/);
  expect(refusal(() => actionsFor(null, null))).toMatch(/A state must be/);
});
