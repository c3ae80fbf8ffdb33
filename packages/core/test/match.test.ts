import { Match } from '@gridgames/core';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

const win = (winner) => ({ kind: 'win', winner });
const draw = { kind: 'draw' };
const after = (options, outcomes) =>
  outcomes.reduce((match, outcome) => match.record(outcome), Match.create(options));

test('the starter alternates, and a drawn game counts for nobody', () => {
  const match = after({ winsNeeded: 2 }, [win(1), draw, win(2)]);
  expect(match).toMatchObject({ score: { a: 1, b: 1, draws: 1 }, seats: { 1: 'b', 2: 'a' }, result: null });
  expect(match.record(win(1)).result).toBe('b');
  expect(match.record(win(2)).result).toBe('a');
  expect(refusal(() => match.record(win(1)).record(draw))).toMatch(/^game-over/);
});

test('at the last game allowed, more wins take the match', () => {
  expect(after({ winsNeeded: 5, maxGames: 2 }, [draw, win(1)]).result).toBe('b');
  expect(after({ winsNeeded: 5, maxGames: 2 }, [win(1), win(1)]).result).toBe('draw');
});

test('the first stored format loads, and is what is written', () => {
  const text =
    '{"game":"match","version":1,"options":{"winsNeeded":3,"maxGames":9},"score":{"a":1,"b":1,"draws":1}}';
  const match = after({ winsNeeded: 3, maxGames: 9 }, [win(1), draw, win(2)]);
  expect(Match.fromJSON(JSON.parse(text))).toEqual(match);
  expect(JSON.stringify(match)).toBe(text);
});

test.each([
  { a: 3, b: 0, draws: 0 },
  { a: 2, b: 2, draws: 0 },
  { a: 1, b: 1, draws: 4 },
  { a: -1, b: 0, draws: 0 },
  { a: 0 },
  null,
])('the saved score %j is refused', (score) => {
  const save = { ...Match.create({ winsNeeded: 2, maxGames: 5 }).toJSON(), score };
  expect(refusal(() => Match.fromJSON(save))).toMatch(/^malformed/);
});

test('bad options and outcomes are refused', () => {
  for (const options of [undefined, { winsNeeded: 0 }, { winsNeeded: '2' }, { winsNeeded: 1, maxGames: 0 }]) {
    expect(refusal(() => Match.create(options))).toMatch(/^invalid-options/);
  }
  for (const outcome of [null, {}, win(0)]) {
    expect(refusal(() => Match.create({ winsNeeded: 1 }).record(outcome))).toMatch(/^malformed/);
  }
});

test('a saved match with an unknown option may be from a newer release', () => {
  const save = { ...Match.create({ winsNeeded: 2 }).toJSON(), options: { winsNeeded: 2, lead: 2 } };
  expect(refusal(() => Match.fromJSON(save))).toMatch(/^unsupported-version: .*"lead".*newer release/);
});
