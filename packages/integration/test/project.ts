import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const LIBRARIES = readdirSync(join(ROOT, 'packages'))
  .map((name) => ({
    folder: join(ROOT, 'packages', name),
    ...JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8')),
  }))
  .filter((manifest) => !manifest.private);

/** Every name that can be imported, such as "@gridgames/core/bots". */
export const ENTRIES = LIBRARIES.flatMap(({ name, exports }) =>
  Object.keys(exports)
    .filter((entry) => entry !== './package.json')
    .map((entry) => name + entry.slice(1)),
);

/** Runs a program as a user's shell would, without the settings that the running package manager hands down. */
export async function exec(cwd, program, args, input = '') {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_PATH$|NODE_ENV$)/.test(name)),
  );
  const running = promisify(execFile)(program, args, {
    cwd,
    env: { ...env, GRIDGAMES_HOME: cwd },
    maxBuffer: 1e8,
  });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) =>
    Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
  return stdout;
}

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** An empty npm project outside the checkout, removed after the file's tests. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  writeFileSync(join(folder, 'package.json'), '{ "name": "newcomer", "private": true }');
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
