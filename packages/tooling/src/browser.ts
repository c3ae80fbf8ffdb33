import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { build, preview } from 'vite';

const executablePath = [
  process.env.CHROMIUM ?? '',
  ...(process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium')),
].find(existsSync);

/** For `describe.skipIf`, with {@link NEEDS_CHROMIUM} in the suite's name. */
export const hasChromium = executablePath !== undefined;
export const NEEDS_CHROMIUM = 'skipped without chromium on the PATH or in $CHROMIUM';

export interface Site {
  readonly browser: Browser;
  readonly url: string;
  close(): Promise<void>;
}

/** Makes a Vite project's production build, serves it on loopback at `base`, and starts Chromium. */
export async function openSite(root: string, base = '/'): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'gridgames-site-'));
  const cleanUps: (() => unknown)[] = [() => rmSync(outDir, { recursive: true })];
  async function close(): Promise<void> {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }

  try {
    const config = { root, logLevel: 'error', build: { outDir } } as const;
    // Vitest sets this to 'test', and Vite would then bundle the development builds of libraries.
    process.env.NODE_ENV = 'production';
    await build(config);
    const server = await preview({ ...config, base, preview: { host: '127.0.0.1', port: 0 } });
    cleanUps.push(() => server.close());
    const browser = await chromium.launch({ executablePath });
    cleanUps.push(() => browser.close());
    return { browser, url: server.resolvedUrls!.local[0]!, close };
  } catch (error) {
    await close();
    throw error;
  }
}
