import { readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** No write takes this long, so a draft that is older is stale even if its process's number has been given out again. */
const MAX_WRITE_MS = 10 * 60_000;

const sweptTargets = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the drafts that killed runs left in a folder, of the files whose names pass a test. Another copy's write in progress is left alone. */
export function removeStaleDrafts(folder: string, isTarget: (name: string) => boolean): void {
  try {
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.tmp'))) {
      const [, target, pid] = /^(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
      if (!target || !isTarget(target)) continue;
      const path = join(folder, name);
      const writtenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (!isRunning(Number(pid)) || Date.now() - writtenMs > MAX_WRITE_MS) rmSync(path, { force: true });
    }
  } catch {
    // A folder that is missing or read-only is reported by whatever needs it.
  }
}

/**
 * Leaves the old file or the new one, never part of either.
 * The usual libraries for this ignore a short write, and so put a cut file in place when the disk fills.
 * `mayReplace` is asked after the slow flush, during which another copy may write. Its answer is returned.
 */
export function writeWhole(path: string, text: string, mayReplace = () => true): boolean {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  if (!sweptTargets.has(target)) removeStaleDrafts(dirname(target), (name) => name === basename(target));
  sweptTargets.add(target);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode: old?.mode });
    if (!mayReplace()) return false;
    renameSync(draft, target);
    return true;
  } finally {
    rmSync(draft, { force: true });
  }
}
