import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { build, preview } from 'vite';

/** The path that was chosen, or else the program of this name on the PATH. */
export function findProgram(name: string, chosen = ''): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return [chosen, ...onPath].find(existsSync);
}

const executablePath = findProgram('chromium', process.env.CHROMIUM);

/** For `describe.skipIf`, with {@link NEEDS_CHROMIUM} in the suite's name. */
export const hasChromium = executablePath !== undefined;
export const NEEDS_CHROMIUM = 'skipped without chromium on the PATH or in $CHROMIUM';

export interface Site {
  readonly browser: Browser;
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder on loopback at `base`, and starts Chromium. */
export async function openFolder(outDir: string, base = '/'): Promise<Site> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    base,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    const browser = await chromium.launch({ executablePath });
    const close = () => browser.close().finally(() => server.close());
    return { browser, url: server.resolvedUrls!.local[0]!, close };
  } catch (error) {
    await server.close();
    throw error;
  }
}

/** Makes a Vite project's production build, and opens that. */
export async function openSite(root: string, base = '/'): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'gridgames-site-'));
  const remove = () => rmSync(outDir, { recursive: true });
  try {
    // Vitest sets this to 'test', and Vite would then bundle the development builds of libraries.
    process.env.NODE_ENV = 'production';
    await build({ root, logLevel: 'error', build: { outDir } });
    const site = await openFolder(outDir, base);
    return { ...site, close: () => site.close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
