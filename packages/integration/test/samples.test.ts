// Type-checks and runs every TypeScript sample in the READMEs, the manual and the doc comments.
// A comment at the end of a `console.log` line is checked against the output, unless it is prose.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { exec, LIBRARIES, ROOT, tool } from './project';

const within = (folder, pattern, recursive = false) =>
  readdirSync(folder, { recursive })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const files = [
  join(ROOT, 'README.md'),
  ...within(join(ROOT, 'docs'), /\.md$/),
  ...LIBRARIES.flatMap(({ folder }) => [
    join(folder, 'README.md'),
    ...within(join(folder, 'src'), /\.ts$/, true),
  ]),
];

const samples = files.flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  const markdown = file.endsWith('.md') ? text : text.replace(/^ *\* ?/gm, '');
  return [...markdown.matchAll(/^```(tsx?)\n([\s\S]*?)^```/gm)].map(([, language, code], index) => {
    return {
      name: `${relative(ROOT, file).replace(/\W/g, '-')}-${index + 1}`,
      code,
      isReact: language === 'tsx',
    };
  });
});

const folder = join(import.meta.dirname, '../.cache/samples');

beforeAll(() => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    jsx: 'react-jsx',
    moduleDetection: 'force',
    types: ['node'],
    skipLibCheck: true,
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  for (const { name, code, isReact } of samples) {
    writeFileSync(join(folder, `${name}.${isReact ? 'tsx' : 'mts'}`), code);
    writeFileSync(
      join(folder, `${name}.mjs`),
      transformSync(code, { loader: isReact ? 'tsx' : 'ts', jsx: 'automatic' }).code,
    );
  }
});

test('the samples type-check', async () => {
  expect(samples.length).toBeGreaterThan(LIBRARIES.length);
  expect(await exec(folder, tool('tsc'), [])).toBe('');
}, 180_000);

test.each(samples.filter(({ isReact }) => !isReact))('$name prints what it says', async ({ name, code }) => {
  const squeezed = (text) => text.replace(/\s/g, '');
  const output = squeezed(await exec(folder, 'node', [`${name}.mjs`]));
  for (const [, claim] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g)) {
    const isProse = /[a-z]{2,} [a-z]+ [a-z]{2,}/.test(claim) && !/\.$/.test(claim);
    if (!isProse) expect(output).toContain(squeezed(claim));
  }
});

test.each(samples.filter(({ isReact }) => isReact))('$name renders a board on a server', async ({ name }) => {
  const program = `
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import Sample from './${name}.mjs';
    console.log(renderToString(createElement(Sample)));`;
  expect(await exec(folder, 'node', ['--input-type=module'], program)).toContain('data-layer="board"');
});
