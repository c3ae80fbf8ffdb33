// The engines need no set-up in a page, or in Cloudflare's runtime.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test } from 'vitest';

test('each engine answers under workerd, with a clock that stands still', async () => {
  const outdir = mkdtempSync(join(tmpdir(), 'gridgames-workerd-'));
  onTestFinished(() => rmSync(outdir, { recursive: true }));
  // As Wrangler bundles a Worker.
  await build({
    entryPoints: [join(import.meta.dirname, 'engines-worker/main.js')],
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    outdir,
  });
  const kernels = readdirSync(outdir).filter((file) => file.endsWith('.wasm'));
  const miniflare = new Miniflare({
    modulesRoot: outdir,
    modules: [
      { type: 'ESModule', path: join(outdir, 'main.js') },
      ...kernels.map((file) => ({ type: 'CompiledWasm', path: join(outdir, file) })),
    ],
    compatibilityDate: '2025-01-01',
    compatibilityFlags: ['nodejs_compat'],
    // It would else download a sample request from Cloudflare.
    cf: false,
  });
  onTestFinished(() => miniflare.dispose());

  // A second request meets the engines that the first one left.
  for (let request = 0; request < 2; request++) {
    const response = await miniflare.dispatchFetch('http://localhost/');
    expect(await response.json()).toEqual({
      connectFour: 4,
      ticTacToe: 'win',
      othello: -10,
      tetris: 'hard-drop',
      placements: 34,
      bots: [true, true, true, true],
    });
  }
});

test.skipIf(!hasChromium)(
  `each engine answers in a page, under the documented security policy (${NEEDS_CHROMIUM})`,
  async () => {
    const site = await openSite(`${import.meta.dirname}/engines-page`);
    onTestFinished(() => site.close());
    const page = await site.browser.newPage();
    await page.goto(site.url);
    expect(await page.evaluate(() => window.answers)).toEqual({
      connectFour: 4,
      ticTacToe: 'win',
      othello: -10,
      tetris: 'hard-drop',
    });
  },
);
