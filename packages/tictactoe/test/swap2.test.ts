import { createRandom, Swap2, TicTacToe } from '@gridgames/tictactoe';
import { createEngine, swap2Turn } from '@gridgames/tictactoe/engine';
import { expect, test } from 'vitest';
import { GOMOKU } from './stones';

const engine = createEngine({ worker: false, memoryMb: 16 });
const start = Swap2.start(TicTacToe.create(GOMOKU));
const place = (opening, squares) =>
  squares.split(' ').reduce((now, square) => now.play(now.position.parseMove(square)), opening);

test('a places three stones; b takes a colour, or places two more and lets a choose', () => {
  expect(place(start, 'h8 h7')).toMatchObject({ toAct: 'a', choices: [], black: null });
  const three = place(start, 'h8 h7 j6');
  expect(three).toMatchObject({ toAct: 'b', choices: ['black', 'white', 'two-more'] });
  expect([three.choose('black').black, three.choose('white').black]).toEqual(['b', 'a']);
  expect(place(three.choose('two-more'), 'a1')).toMatchObject({ toAct: 'b', choices: [] });
  const five = place(three.choose('two-more'), 'a1 b2');
  expect(five).toMatchObject({ toAct: 'a', choices: ['black', 'white'] });
  expect([five.choose('black').black, five.choose('white').black]).toEqual(['a', 'b']);
  expect(five.choose('white')).toMatchObject({ toAct: null, choices: [], position: { turn: 2 } });
});

test('a step out of turn is refused', () => {
  const three = place(start, 'h8 h7 j6');
  expect(() => start.choose('black')).toThrow('Place the stones');
  expect(() => three.play(0)).toThrow('Choose a colour');
  expect(() => place(three.choose('two-more'), 'a1 b2').choose('two-more')).toThrow('two-more');
  expect(() => three.choose('black').play(0)).toThrow('over');
});

test.each([
  ['h8 a1 h9', 'b'],
  ['a1 h8 o15', 'a'],
])('offered %s, the engine takes the better colour', async (stones, black) => {
  expect((await swap2Turn(engine, place(start, stones), { nodes: 20_000 })).black).toBe(black);
});

test('the engine offers even openings, which vary with the seed', { timeout: 60_000 }, async () => {
  const offer = (seed) => swap2Turn(engine, start, { random: createRandom(seed), nodes: 60_000 });
  const offers = await Promise.all([1, 2, 3, 1].map(offer));
  expect(new Set(offers.map(({ position }) => position.toNotation())).size).toBe(3);
  let leads = 0;
  for (const { position, toAct } of offers.slice(1)) {
    expect([position.moves().length, toAct]).toEqual([3, 'b']);
    leads += Math.abs((await engine.search(position, { nodes: 20_000 })).score);
  }
  // Black's best third stone would lead by over 0.5.
  expect(leads / 3).toBeLessThan(0.4);
});
