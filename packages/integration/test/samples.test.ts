// Runs every sample in the READMEs, the manual and the doc comments, and type-checks those in TypeScript.
// A comment at the end of a `console.log` line is exactly what that line prints. A text block after "It prints:" is the whole output.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transformSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { exec, LIBRARIES, ROOT, tool } from './project';

const SAMPLE = /^```(js|tsx?)\n([\s\S]*?)^```(?:\n\nIt prints:\n\n```text\n([\s\S]*?)^```)?/gm;
const CLAIM = /^(.*)console\.log(.*;) \/\/ (.*)$/gm;
const EXTENSIONS = { js: 'js', ts: 'mts', tsx: 'tsx' };

const within = (folder, pattern, recursive = false) =>
  readdirSync(folder, { recursive })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const files = [
  join(ROOT, 'README.md'),
  ...within(join(ROOT, 'docs'), /\.md$/),
  ...LIBRARIES.flatMap(({ folder }) => [
    join(folder, 'README.md'),
    ...within(join(folder, 'src'), /\.tsx?$/, true),
  ]),
];

const samples = files.flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  const markdown = file.endsWith('.md') ? text : text.replace(/^ *\* ?/gm, '');
  return [...markdown.matchAll(SAMPLE)].map(([, language, code, output], index) => {
    return { name: `${relative(ROOT, file).replace(/\W/g, '-')}-${index + 1}`, language, code, output };
  });
});

const folder = join(import.meta.dirname, '../.cache/samples');

/** The sample as JavaScript, in which each line that makes a claim also reports what it printed. */
function runnable({ code, language }) {
  let claims = 0;
  const reporting = code.replace(CLAIM, (_, before, after) => `${before}logClaim(${claims++})${after}`);
  const prelude = `
    import { format as formatClaim } from 'node:util';
    const logClaim = (claim) => (...values) => console.log('\\0' + JSON.stringify([claim, formatClaim(...values)]));`;
  return transformSync(prelude + reporting, { loader: language, jsx: 'automatic' }).code;
}

/** Runs a sample, and returns what each claim's line printed, and the whole output. */
async function run({ name }) {
  const byClaim = [];
  const output = (await exec(folder, 'node', [`${name}.mjs`])).replace(/\0(.*)/g, (_, report) => {
    const [claim, text] = JSON.parse(report);
    byClaim[claim] = [...(byClaim[claim] ?? []), text];
    return text;
  });
  return { byClaim, output };
}

/** Node pads brackets, and breaks a long value over lines. */
const normalize = (text) => text.replace(/\s+/g, ' ').replace(/([[{]) | ([\]}])/g, '$1$2');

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
  for (const sample of samples) {
    writeFileSync(join(folder, `${sample.name}.${EXTENSIONS[sample.language]}`), sample.code);
    writeFileSync(join(folder, `${sample.name}.mjs`), runnable(sample));
  }
});

test('the samples type-check', async () => {
  expect(samples.length).toBeGreaterThan(LIBRARIES.length);
  expect(await exec(folder, tool('tsc'), [])).toBe('');
}, 180_000);

test.for(samples.filter(({ language }) => language !== 'tsx').map((sample) => [sample.name, sample]))(
  '%s prints what it says',
  async ([, sample]) => {
    const { byClaim, output } = await run(sample);
    const claims = [...sample.code.matchAll(CLAIM)].map((match) => [normalize(match[3])]);
    expect(byClaim.map((texts) => texts.map(normalize))).toEqual(claims);
    if (sample.output) expect(output.replace(/ +$/gm, '')).toBe(sample.output);
  },
);

test.for(samples.filter(({ language }) => language === 'tsx').map(({ name }) => name))(
  '%s renders a board on a server',
  async (name) => {
    const program = `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import Sample from './${name}.mjs';
      console.log(renderToString(createElement(Sample)));`;
    expect(await exec(folder, 'node', ['--input-type=module'], program)).toContain('data-layer="board"');
  },
);

test.for(
  [...LIBRARIES.map(({ folder }) => folder), join(ROOT, 'apps/cli-ink')].map((path) => relative(ROOT, path)),
)("%s's README has no link that works only in the repository", (path) => {
  expect(readFileSync(join(ROOT, path, 'README.md'), 'utf8').match(/\]\((?!https:|#)[^)]*\)/g)).toBeNull();
});
