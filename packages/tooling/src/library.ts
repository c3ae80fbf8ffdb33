import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

/** The build of a library: each entry in its package.json, such as "./bots", comes from src/bots/index.ts. */
export function library(): Options {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: object };
  const entries = Object.keys(manifest.exports).filter((entry) => entry !== './package.json');
  return {
    entry: entries.map((entry) => `src/${entry}/index.ts`),
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Entries share their classes, in CJS too.
    splitting: true,
    dts: true,
    clean: true,
  };
}
