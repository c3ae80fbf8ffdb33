import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importErrors } from './import-rules';
import { ROOT } from './project';

function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (/^(\..*|node_modules|dist|generated)$/.test(entry.name)) return [];
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.[cm]?[jt]sx?$/.test(path) ? [[path, readFileSync(join(ROOT, path), 'utf8')]] : [];
  });
}

test('no import runs against the layers, or between folders both ways', () => {
  const sources = Object.fromEntries(['apps', 'packages'].flatMap(sourcesIn));
  expect(sources).toHaveProperty(['packages/session/src/index.ts']);
  expect(importErrors(sources)).toEqual([]);
});

test.each([
  [
    'packages/core/src/a.ts',
    "import type { Session } from '@gridgames/session';",
    'core may import only itself',
  ],
  ['packages/session/src/a.ts', "await import('@gridgames/othello/engine');", 'session may import only core'],
  ['packages/session/src/a.ts', "import { readFileSync } from 'fs';", 'nothing of Node'],
  ['packages/session/src/a.ts', "import { useState } from 'react';", 'nothing of other libraries'],
  [
    'packages/react/src/a.tsx',
    "export * from '@gridgames/tictactoe';",
    'react may import only core, session',
  ],
  ['packages/othello/src/formats/a.ts', "import '@gridgames/tetris';", 'othello may import only core'],
  ['packages/othello/src/a.ts', "import './engine/kernel';", 'the rules import no engine'],
  ['packages/session/src/a.ts', "import '../../othello/src/position';", 'by its name'],
  ['packages/core/test/a.ts', "import '@gridgames/cli';", 'imports no app'],
])('%s may not have %s', (file, text, why) => {
  expect(importErrors({ [file]: text })).toEqual([expect.stringContaining(why)]);
});

test('a ring of folders is refused, however long and however deep', () => {
  const sources = {
    'apps/cli/src/a/deep/one.ts': "import '../../b';",
    'apps/cli/src/b/index.ts': "import type { Loose } from '../loose';",
    'apps/cli/src/loose.ts': '',
    'apps/cli/src/a/two.ts': '',
  };
  expect(importErrors(sources)).toEqual([]);
  expect(importErrors({ ...sources, 'apps/cli/src/loose.ts': "import './a/two';" })).toEqual([
    expect.stringMatching(/src\/a\/ is in a ring: .*one\.ts.*index\.ts.*loose\.ts imports \.\/a\/two/),
    expect.stringMatching(/src\/b\/ is in a ring/),
  ]);
});
