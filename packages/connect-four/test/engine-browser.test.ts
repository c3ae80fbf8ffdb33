import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConnectFour } from '@gridgames/connect-four';
import { createEngine } from '@gridgames/connect-four/engine';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { randomGame, scoresOf } from './engine-oracle';

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';

describe.skipIf(!existsSync(executablePath))(
  'a Vite page in Chromium (skipped without /usr/bin/chromium or $CHROMIUM)',
  () => {
    const cleanUps = [];
    let page = null;

    beforeAll(async () => {
      const outDir = mkdtempSync(join(tmpdir(), 'engine-page-'));
      cleanUps.push(() => rmSync(outDir, { recursive: true }));
      const config = {
        root: join(import.meta.dirname, 'engine-page'),
        configFile: false,
        logLevel: 'error',
        build: { outDir },
      };
      await build(config);
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      cleanUps.push(() => server.close());
      const browser = await chromium.launch({ executablePath });
      cleanUps.push(() => browser.close());
      page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
    });
    afterAll(async () => {
      for (const cleanUp of cleanUps.reverse()) await cleanUp();
    });

    test.each([true, false])(
      'with worker: %s, calls at the same time get the answers that Node gives',
      async (worker) => {
        const games = [1, 2, 3].map((seed) => randomGame(16, seed).toNotation());
        const answers = await page.evaluate(
          ([games, worker]) => {
            const engine = window.createEngine({ worker });
            return Promise.all(
              games.map((moves) =>
                engine.analyze(window.ConnectFour.fromNotation(moves), { timeMs: Infinity }),
              ),
            );
          },
          [games, worker],
        );
        const engine = createEngine({ worker: false });
        for (const [index, moves] of games.entries()) {
          const expected = await engine.analyze(ConnectFour.fromNotation(moves), { timeMs: Infinity });
          expect(scoresOf(answers[index])).toEqual(scoresOf(expected));
        }
      },
    );

    test('the page stays alive during a search, can abort it, and can search again', async () => {
      const outcome = await page.evaluate(async () => {
        const engine = window.createEngine();
        const controller = new AbortController();
        const reason = await engine
          .solve(window.ConnectFour.create({ rows: 7, cols: 8 }), {
            signal: controller.signal,
            onProgress: () => setTimeout(() => controller.abort('enough')),
          })
          .catch((reason) => reason);
        return [
          reason,
          await window.createBot('hard', { engine })(window.ConnectFour.fromNotation('1212127755')),
        ];
      });
      expect(outcome).toEqual(['enough', 0]);
    });

    test('a policy that forbids the worker gives an error that says so', async () => {
      await page.evaluate(() => {
        const policy = document.createElement('meta');
        policy.httpEquiv = 'Content-Security-Policy';
        policy.content = "worker-src 'none'";
        document.head.append(policy);
      });
      const solving = page.evaluate(() =>
        window.createEngine().solve(window.ConnectFour.fromNotation('1212127755')),
      );
      await expect(solving).rejects.toThrow('worker-src blob:');
    });
  },
);
