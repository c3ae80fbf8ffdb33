import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/**
 * Leaves the old file or the new one, never part of either.
 * The usual libraries for this ignore a short write, and so put a cut file in place when the disk fills.
 */
export function writeWhole(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
