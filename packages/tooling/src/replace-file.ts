import { renameSync, writeFileSync } from 'node:fs';

/** A run that is stopped meanwhile leaves the old file whole. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  writeFileSync(`${path}.new`, contents);
  renameSync(`${path}.new`, path);
}
