import { createRandom } from '@gridgames/core';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

const draw = (random, count, bound = 1000) => Array.from({ length: count }, () => random.int(bound));

test("a seed's sequence is fixed for ever, since replays depend on it", () => {
  expect(draw(createRandom(1), 6)).toMatchInlineSnapshot(`
    [
      828,
      340,
      622,
      92,
      256,
      693,
    ]
  `);
  expect(draw(createRandom('gridgames'), 6)).toMatchInlineSnapshot(`
    [
      733,
      962,
      756,
      479,
      367,
      37,
    ]
  `);
});

test('a number seeds as its text does', () => {
  expect(draw(createRandom(42), 5)).toEqual(draw(createRandom('42'), 5));
});

test('numbers are even, within one sequence and across neighbouring seeds', () => {
  const chiSquare = (values) => {
    const counts = Array(10).fill(0);
    for (const value of values) counts[value]++;
    const expected = values.length / 10;
    return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  };
  // With nine degrees of freedom, 27.9 is passed once in a thousand.
  expect(chiSquare(draw(createRandom(7), 20_000, 10))).toBeLessThan(27.9);
  expect(chiSquare(Array.from({ length: 5000 }, (_, seed) => createRandom(seed).int(10)))).toBeLessThan(27.9);
});

test('bad seeds, bounds and lists are refused', () => {
  for (const seed of [undefined, null, Number.NaN, {}])
    expect(refusal(() => createRandom(seed))).toMatch(/seed/);
  for (const bound of [0, 1.5, '3']) expect(refusal(() => createRandom(1).int(bound))).toMatch(/bound/);
  expect(refusal(() => createRandom(1).pick([]))).toMatch(/nothing to pick/);
});
