import { readFileSync } from 'node:fs';
import { canonicalKey, createRandom, Othello, symmetriesOf, transform } from '@gridgames/othello';
import { createBot, createEngine } from '@gridgames/othello/engine';
import { expect, test } from 'vitest';
import { ENTRY_BYTES } from '../src/engine/book';
import { BookBuilder } from '../tools/book-builder';
import { afterLine } from './engine-helpers';

const engine = createEngine({ worker: false, memoryMb: 1 });
const bookless = createEngine({ worker: false, memoryMb: 1, book: false });
const LIMITS = { nodes: 1000 };

test('the book answers without a search, alike in every orientation', async () => {
  const game = Othello.fromNotation('f5d6c3');
  const replies = async (position) =>
    (await engine.bestMoves(position, LIMITS)).map(({ move }) => canonicalKey(position.play(move)));
  const best = await engine.search(game, LIMITS);
  expect(best).toMatchObject({ move: game.parseMove('d3'), nodes: 0, exact: false, result: null });
  expect(afterLine(game, best.line).moves().length).toBeGreaterThan(8);
  for (const symmetry of symmetriesOf(game)) {
    expect(await replies(transform(game, symmetry))).toEqual(await replies(game));
  }
});

test('book: false, a depth and analyze all search', async () => {
  const game = Othello.fromNotation('f5');
  expect((await bookless.search(game, LIMITS)).nodes).toBeGreaterThan(0);
  expect((await engine.search(game, { depth: 3 })).depth).toBe(3);
  expect(await engine.analyze(game, LIMITS)).toEqual(await bookless.analyze(game, LIMITS));
});

test('a top level varies its openings, among lines that a search finds about even', async () => {
  const bot = createBot(17, { engine });
  const reached = new Map();
  for (let seed = 0; seed < 50; seed++) {
    const random = createRandom(seed);
    let game = Othello.create();
    while (game.moves().length < 10) game = game.play(await bot(game, { random }));
    reached.set(canonicalKey(game), game);
  }
  expect(reached.size).toBeGreaterThan(2);
  for (const game of reached.values()) {
    expect(Math.abs((await bookless.search(game, { nodes: 50_000 })).score)).toBeLessThan(5);
  }
});

test('the generator reaches every position of the shipped book, and writes it back as it was', () => {
  const file = readFileSync(new URL('../src/engine/book.bin', import.meta.url));
  const builder = new BookBuilder(file);
  expect(builder.size).toBe(file.length / ENTRY_BYTES);
  expect(Buffer.compare(builder.toFile(), file)).toBe(0);
});

test('a book grows on from its file', async () => {
  const first = new BookBuilder(new Uint8Array());
  while (first.size < 20) await first.expand(bookless, 1000);
  const resumed = new BookBuilder(first.toFile());
  await resumed.expand(bookless, 1000);
  expect(resumed.size).toBe(first.size + 8);
});
