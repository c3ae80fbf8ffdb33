import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with these files, for the length of one test. Returns a function from a name to its path. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return (name = '') => join(folder, name);
}
