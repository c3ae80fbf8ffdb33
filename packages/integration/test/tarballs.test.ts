import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { REACT, testInstalled } from './installed';
import { emptyProject, exec, LIBRARIES, ROOT, tool } from './project';

const project = emptyProject();
const tarballs = () => readdirSync(project).filter((file) => file.endsWith('.tgz'));

beforeAll(async () => {
  for (const folder of [...LIBRARIES.map((library) => library.folder), join(ROOT, 'apps/cli-ink')]) {
    await exec(folder, 'pnpm', ['pack', '--pack-destination', project]);
  }
  await exec(project, 'npm', [
    'install',
    '--prefer-offline',
    ...REACT,
    ...tarballs().map((file) => `./${file}`),
  ]);
}, 300_000);

testInstalled(project, '@gridgames');

test.each(LIBRARIES)(
  '$name is clean under publint and are-the-types-wrong, and has its licence',
  async ({ name, version }) => {
    const tarball = `${name.slice(1).replace('/', '-')}-${version}.tgz`;
    expect(await exec(project, tool('publint'), ['run', '--strict', tarball])).toContain('All good');
    expect(await exec(project, tool('attw'), ['--no-definitely-typed', tarball])).toContain(
      'No problems found',
    );
    expect(readdirSync(join(project, 'node_modules', name))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md']),
    );
  },
  180_000,
);
