import { readdirSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ENTRIES } from './project';

function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({
    stdin,
    bundle: true,
    // What an entry loads on demand, such as a definition's engine, has a budget of its own. React is the user's.
    external: ['react', '*/engine/index.js', '*/formats/index.js', '../weights-*'],
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    logLevel: 'error',
  }).outputFiles[0].contents;
}

test('the rules of Connect Four bundle to at most 5 kB gzipped', () => {
  expect(
    gzipSync(bundle("export { ConnectFour } from '@gridgames/connect-four';")).length,
  ).toBeLessThanOrEqual(5000);
});

test("React's Board brings none of the screens along", () => {
  expect(gzipSync(bundle("export { Board } from '@gridgames/react';")).length).toBeLessThanOrEqual(9500);
});

/** In kB, minified and gzipped, with all that the entry imports. */
const BUDGETS = {
  core: 10,
  'core/bots': 5.5,
  'core/testing': 2.5,
  'core/svg': 6,
  'core/formats': 13.5,
  'connect-four': 9,
  'connect-four/definition': 7,
  'connect-four/engine': 125,
  'connect-four/svg': 6.5,
  'connect-four/formats': 14,
  tictactoe: 10.5,
  'tictactoe/definition': 8.5,
  'tictactoe/engine': 33,
  'tictactoe/svg': 6.5,
  'tictactoe/formats': 23,
  'tictactoe/protocols': 11.5,
  othello: 9.5,
  'othello/definition': 8,
  // With room for the weights and the book at their largest.
  'othello/engine': 1350,
  'othello/svg': 6.5,
  'othello/formats': 25,
  'othello/openings': 9,
  'othello/protocols': 18.5,
  session: 30,
  react: 43,
  tetris: 14,
  'tetris/engine': 29.5,
  'tetris/svg': 5.5,
  'tetris/formats': 14,
  'tetris/protocols': 28,
  'tetris/session': 17.5,
};

test.each(ENTRIES)('%s bundles for a browser within its budget', (entry) => {
  const kilobytes = gzipSync(bundle(`export * from '${entry}';`)).length / 1000;
  expect(kilobytes).toBeLessThanOrEqual(BUDGETS[entry.replace('@gridgames/', '')]);
});

test("gomoku's weights are a module of their own, of at most 1.5 MB", () => {
  const dist = new URL('../../tictactoe/dist/', import.meta.url);
  const [weights, ...others] = readdirSync(dist).filter((file) => /^weights-\w+\.js$/.test(file));
  expect(others).toEqual([]);
  expect(statSync(new URL(weights, dist)).size).toBeLessThanOrEqual(1_500_000);
});
