// Usage: pnpm book [--positions N] [--nodes N] [--workers N] [--file FILE]
// Grows the opening book to N positions, with the engine as it was last built. Stop it at any time: it goes on from
// the file. Delete the file to start afresh, as is best once the weights have changed much.

import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkInteger } from '@gridgames/core';
import { createEngine } from '@gridgames/othello/engine';
import { replaceFile } from '@gridgames/tooling/replace-file';
import { ENTRY_BYTES } from '../src/engine/book';
import { BookBuilder } from './book-builder';

/** The package holds the book as base64, which must stay under 200 kB. */
const MAX_POSITIONS = Math.floor(149_000 / ENTRY_BYTES);

const { values } = parseArgs({
  options: {
    positions: { type: 'string', default: String(MAX_POSITIONS) },
    nodes: { type: 'string', default: '1500000' },
    workers: { type: 'string' },
    file: { type: 'string', default: 'src/engine/book.bin' },
  },
});
const positions = checkInteger('--positions', Number(values.positions), 1, MAX_POSITIONS);
const nodes = checkInteger('--nodes', Number(values.nodes), 1);

const engine = createEngine({ book: false, workers: values.workers ? Number(values.workers) : undefined });
const builder = new BookBuilder(existsSync(values.file) ? readFileSync(values.file) : new Uint8Array());
while (builder.size < positions) {
  await builder.expand(engine, nodes);
  replaceFile(values.file, builder.toFile());
  console.error(`${builder.size} positions`);
}
