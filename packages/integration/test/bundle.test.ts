import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ENTRIES } from './project';

function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', platform: 'browser', write: false })
    .outputFiles[0].contents;
}

test('the rules of Connect Four bundle to at most 5 kB gzipped', () => {
  expect(
    gzipSync(bundle("export { ConnectFour } from '@gridgames/connect-four';")).length,
  ).toBeLessThanOrEqual(5000);
});

test.each(ENTRIES)('%s bundles for a browser', (entry) => {
  expect(bundle(`export * from '${entry}';`).length).toBeGreaterThan(0);
});
