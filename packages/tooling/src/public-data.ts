import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder =
  process.env.GRIDGAMES_DATA ?? fileURLToPath(new URL('../../../../shared/data', import.meta.url));

/** Other people's test files are not ours to ship, so a test that reads them skips where they are absent. */
export const hasPublicData = existsSync(folder);

export function publicData(...path: string[]): string {
  return join(folder, ...path);
}
