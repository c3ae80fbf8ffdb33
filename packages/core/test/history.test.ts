import { GameHistory } from '@gridgames/core';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Nim } from './nim';

test('a history behaves as a list of moves with a cursor', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('play', 'play', 'undo', 'redo', 'goTo'), fc.nat()), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(steps, (script) => {
      let history = GameHistory.from(new Nim(1000));
      let moves = [];
      let index = 0;
      for (const [step, n] of script) {
        if (step === 'play') moves = [...moves.slice(0, index++), (n % 3) + 1];
        if (step === 'undo') index = Math.max(index - 1, 0);
        if (step === 'redo') index = Math.min(index + 1, moves.length);
        if (step === 'goTo') index = n % (moves.length + 1);
        history = history[step]({ play: moves.at(-1), goTo: index }[step]);
        expect(history).toMatchObject({ moves, index, canUndo: index > 0, canRedo: index < moves.length });
        expect(history.current.stones).toBe(moves.slice(0, index).reduce((left, take) => left - take, 1000));
      }
    }),
  );
});

test("undo for a player takes back the other's reply too", () => {
  const history = GameHistory.from(new Nim(20), [1, 2, 3, 1]);
  expect(history.undo(1).index).toBe(2);
  expect(history.undo(2).index).toBe(3);
  expect(history.goTo(1).undo(2).index).toBe(1);
});

test('a very long game needs no deep recursion', () => {
  const history = GameHistory.from(new Nim(300_000), Array(200_000).fill(1));
  expect(history.goTo(0).moves).toHaveLength(200_000);
});

test('a frozen history works', () => {
  expect(Object.freeze(GameHistory.from(new Nim(9), [2])).moves).toEqual([2]);
});

test('a bad start, move or index is refused', () => {
  expect(refusal(() => GameHistory.from('4453'))).toMatch(/start must be a position/);
  expect(refusal(() => GameHistory.from(new Nim(9), null))).toMatch(/moves must be a list/);
  expect(refusal(() => GameHistory.from(new Nim(9), [1, 7]))).toBe('off-board: Move 2: Take 1 to 3 stones.');
  for (const index of [-1, 2, 0.5, '0']) {
    expect(refusal(() => GameHistory.from(new Nim(9), [1]).goTo(index))).toMatch(/index .* from 0 to 1/);
  }
});

const NimRules = { fromJSON: ({ stones, turn }) => new Nim(stones, turn) };
const reload = (history, rules = NimRules) =>
  GameHistory.fromJSON(rules, JSON.parse(JSON.stringify(history)));

/** The whole tree, as the model below keeps it. */
function treeOf(history) {
  const { lastMove: move, comment, mark } = history;
  return { move, comment, mark, children: history.variations.map((next) => treeOf(history.follow(next))) };
}

test('a history behaves as a mutable tree with a line and a cursor', () => {
  const commands = 'play play play undo undo redo follow mainLine promote remove comment mark reload'.split(
    ' ',
  );
  const scripts = fc.array(fc.tuple(fc.constantFrom(...commands), fc.nat()), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(scripts, (script) => {
      const newNode = (move) => ({ move, comment: '', mark: null, children: [] });
      const onwards = (node) => (node ? [node, ...onwards(node.children[0])] : []);
      let history = GameHistory.from(new Nim(1000));
      let line = [newNode(null)];
      let index = 0;
      for (const [command, n] of script) {
        const here = line[index];
        if (command === 'play') {
          const move = (n % 3) + 1;
          if (!here.children.some((child) => child.move === move)) here.children.push(newNode(move));
          line = [...line.slice(0, ++index), here.children.find((child) => child.move === move)];
          history = history.play(move);
        } else if (command === 'follow' && here.children.length > 0) {
          const child = here.children[n % here.children.length];
          line = [...line.slice(0, ++index), ...onwards(child)];
          history = history.follow(child.move);
        } else if (command === 'undo' || command === 'redo') {
          index = command === 'undo' ? Math.max(index - 1, 0) : Math.min(index + 1, line.length - 1);
          history = history[command]();
        } else if (command === 'mainLine') {
          line = onwards(line[0]);
          index = line.length - 1;
          history = history.mainLine();
        } else if (command === 'promote') {
          for (const [ply, node] of line.slice(0, index).entries())
            node.children = [...new Set([line[ply + 1], ...node.children])];
          history = history.promote();
        } else if (command === 'remove' && index > 0) {
          const parent = line[--index];
          parent.children = parent.children.filter((child) => child !== here);
          line = [...line.slice(0, index), ...onwards(parent)];
          history = history.remove();
        } else if (command === 'comment') {
          here.comment = n % 4 ? `note ${n}` : '';
          history = history.withComment(here.comment);
        } else if (command === 'mark' && index > 0) {
          here.mark = ['!', '??', null][n % 3];
          history = history.withMark(here.mark);
        } else if (command === 'reload') history = reload(history);
        const moves = line.slice(1).map((node) => node.move);
        const isMainLine = line.slice(0, index).every((node, ply) => node.children[0] === line[ply + 1]);
        expect(history).toMatchObject({ moves, index, isMainLine, canRedo: index < moves.length });
        expect(history.current.stones).toBe(moves.slice(0, index).reduce((left, take) => left - take, 1000));
      }
      expect(treeOf(history.goTo(0))).toEqual(line[0]);
    }),
  );
});

test('an edit leaves the earlier history as it was', () => {
  const before = GameHistory.from(new Nim(20), [1, 2]).undo().play(3);
  const saved = JSON.stringify(before);
  before.promote().withComment('x').withMark('!').undo().play(1).remove().remove();
  expect(JSON.stringify(before)).toBe(saved);
});

test('variations nested 30,000 deep are saved, cloned, loaded and promoted', () => {
  let history = GameHistory.from(new Nim(100_000));
  for (let depth = 0; depth < 30_000; depth++) history = history.play(1).undo().play(2);
  const loaded = reload(structuredClone(history.toJSON()));
  expect(loaded.mainLine().moves).toEqual([1]);
  expect(loaded.promote().mainLine().current.stones).toBe(40_000);
});

const anyMove = (last) => ({ last, turn: 1, outcome: null, legalMoves: () => [], play: anyMove });

test('a fork of 30,000 moves keeps their order', () => {
  const moves = Array.from({ length: 30_000 }, (_, index) => (index * 7919) % 30_011);
  const fork = moves.reduce((history, move) => history.play(move).undo(), GameHistory.from(anyMove(null)));
  expect(fork.variations.join()).toBe(moves.join());
  expect(moves.every((move) => fork.follow(move).current.last === move)).toBe(true);
});

test('moves that are plain data are the same by content, and instances by identity', () => {
  const moves = [{ to: [1, 2] }, { to: [1, 2] }, 3, '3', 3n, new Set([1]), new Set([2])];
  const fork = moves.reduce((history, move) => history.play(move).undo(), GameHistory.from(anyMove(null)));
  expect(fork.variations).toEqual(moves.slice(1));
});

test('a bad variation, note or save is refused', () => {
  const history = GameHistory.from(new Nim(9), [1, 2]);
  expect(refusal(() => history.undo().follow(3))).toMatch(/No variation here starts with 3/);
  expect(refusal(() => history.withComment(null))).toMatch(/comment must be text/);
  expect(refusal(() => history.withMark('!!!'))).toMatch(/A mark must be "!" or/);
  expect(refusal(() => history.goTo(0).withMark('!'))).toMatch(/no move to mark/);
  expect(refusal(() => GameHistory.fromJSON(history.toJSON()))).toMatch(/rules must be a game/);
  const load = (change) => refusal(() => reload({ ...history.toJSON(), ...change }));
  expect(load({ version: 2 })).toMatch(/^unsupported-version/);
  expect(load({ game: 'match' })).toMatch(/^wrong-game/);
  expect(load({ nodes: [{ move: 1 }, { move: 7 }] })).toBe('off-board: Node 2: Take 1 to 3 stones.');
  for (const change of [
    { nodes: 'x' },
    { nodes: [null, null] },
    { nodes: [{ move: 1 }, { move: 1, index: 2 }] },
    { nodes: [{ move: 1 }, { move: 1, mark: 'good' }] },
    { comment: 3 },
    { end: 3 },
    { end: 1 },
    { index: -1 },
  ]) {
    expect(load(change)).toMatch(/^malformed/);
  }
});

test('a main line can stop short of its moves, which stay as variations until one is promoted', () => {
  for (const index of [0, 1]) {
    const stopped = GameHistory.from(new Nim(20), [1, 2, 3]).goTo(index).endMainLine();
    const loaded = GameHistory.fromJSON({ fromJSON: () => new Nim(20) }, JSON.parse(JSON.stringify(stopped)));
    for (const history of [stopped, loaded]) {
      expect(history).toMatchObject({ canRedo: false, variations: [index + 1] });
      const beyond = history.follow(index + 1);
      expect(beyond).toMatchObject({ isMainLine: false, moves: [1, 2, 3] });
      expect(beyond.mainLine().index).toBe(index);
      expect(beyond.promote().mainLine().moves).toEqual([1, 2, 3]);
    }
  }
});
