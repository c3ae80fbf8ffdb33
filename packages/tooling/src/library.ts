import { readdirSync, readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { writeWorkerdEntries } from './workerd';

type Exports = Record<string, { import?: { workerd?: string } }>;

/**
 * Keeps each source file a module of its own in the ES build. A bundler cannot cut a file in two, so otherwise a page
 * would have to load at once what it needs only later.
 */
export const BY_MODULE: Options = {
  esbuildOptions(options, { format }) {
    if (format !== 'esm') return;
    const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
      /(?<!index)\.tsx?$/.test(file),
    );
    const parts = files.map((file) => [`parts/${file.replace(/\.tsx?$/, '')}`, `src/${file}`]);
    options.entryPoints = { ...(options.entryPoints as object), ...Object.fromEntries(parts) };
  },
};

/** The build of a library: each entry in its package.json, such as "./bots", comes from src/bots/index.ts. */
export function library(): Options {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Exports };
  const names = Object.keys(exports)
    .filter((entry) => entry !== './package.json')
    .map((entry) => `${entry}/index`.slice('./'.length));
  const entry = Object.fromEntries(names.map((name) => [name, `src/${name}.ts`]));
  const options: Options = {
    entry,
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    // Entries share their classes, in CJS too.
    splitting: true,
    dts: { entry },
    clean: true,
  };

  const wrappers = Object.values(exports).flatMap((conditions) => conditions.import?.workerd ?? []);
  if (wrappers.length === 0) return options;
  return {
    ...options,
    entry: { ...entry, kernels: 'generated/kernels.ts' },
    onSuccess: () => writeWorkerdEntries(wrappers),
  };
}
