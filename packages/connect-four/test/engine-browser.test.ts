import { join } from 'node:path';
import { ConnectFour } from '@gridgames/connect-four';
import { createEngine } from '@gridgames/connect-four/engine';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { randomGame, scoresOf } from './engine-oracle';

describe.skipIf(!hasChromium)(`a Vite page in Chromium (${NEEDS_CHROMIUM})`, () => {
  let site = null;
  let page = null;

  beforeAll(async () => {
    site = await openSite(join(import.meta.dirname, 'engine-page'));
    page = await site.browser.newPage();
    await page.goto(site.url);
  });
  afterAll(() => site?.close());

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
});
