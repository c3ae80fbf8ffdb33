import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

describe.skipIf(!hasChromium)(`a hydrated Board (${NEEDS_CHROMIUM})`, () => {
  let site = null;
  let page = null;
  let problems = [];

  beforeAll(async () => {
    site = await openSite(join(import.meta.dirname, 'page'));
  }, 180_000);
  afterAll(() => site?.close());
  afterEach(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });

  async function open(game, moves = '', options = {}) {
    page = await site.browser.newPage(options);
    problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    await page.goto(`${site.url}?${new URLSearchParams({ game, moves })}`);
    await page.waitForFunction(() => window.setDisabled);
  }
  const output = () => page.locator('output').textContent();
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  const cell = (name) => page.getByRole('button', { name: new RegExp(`^${name},`) });
  async function press(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  }

  test('a tap on a phone puts a stone under the finger', async () => {
    await open('gomoku', '', { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
    for (const name of ['a1', 'o15']) {
      await cell(name).tap();
      const [button, stone] = await Promise.all(
        [cell(name), page.locator('[data-last]')].map((it) => it.boundingBox()),
      );
      expect(stone.x + stone.width / 2).toBeCloseTo(button.x + button.width / 2, 0);
      expect(stone.y + stone.height / 2).toBeCloseTo(button.y + button.height / 2, 0);
    }
    expect(await output()).toBe('a1 o15');
  });

  test('the mouse previews a disc where it would land, and only a legal move is reported', async () => {
    await open('connect-four', '44444');
    await cell('column 4, row 1').hover();
    await cell('column 4, row 6').locator('svg').waitFor();
    await cell('column 4, row 1').click();
    expect(await output()).toBe('444444');
    expect(await page.locator('[aria-live]').textContent()).toBe(
      'yellow played column 4. Connect Four: red to move.',
    );
    await cell('column 4, row 3').click();
    expect(await output()).toBe('Column 4 is full.');
  });

  test('the keyboard plays, stays on the board, and keeps its place while the board is disabled', async () => {
    await open('tictactoe');
    await press('Tab Enter ArrowUp ArrowUp Home Space');
    await page.evaluate(() => setDisabled(true));
    await page.locator('[aria-disabled=true]').first().waitFor();
    await press('PageDown Enter');
    expect(await output()).toBe('b2 a1');
    await page.evaluate(() => setDisabled(false));
    await page.locator('[aria-disabled=false]').first().waitFor();
    await press('End Enter');
    expect(await output()).toBe('b2 a1 c3');
    expect(await page.locator('button[tabindex="0"]').count()).toBe(1);
  });

  test('a stuck player has a Pass button', async () => {
    await open('othello', 'd3 c3 b3 b2 f5 a3 a1 c1');
    await page.getByRole('button', { name: 'Pass' }).click();
    expect(await output()).toMatch(/c1pa$/);
    expect(await page.locator('[aria-live]').textContent()).toMatch('black passed');
  });

  test("an ancestor's CSS variables colour it", async () => {
    await open('othello');
    await page.addStyleTag({
      content: 'main { --gridgames-board: rgb(1, 2, 3); --gridgames-second: rgb(4, 5, 6) }',
    });
    expect(await styleOf('rect', 'fill')).toBe('rgb(1, 2, 3)');
    await expect.poll(() => styleOf('[data-layer=pieces] circle', 'fill')).toBe('rgb(4, 5, 6)');
  });

  test("in forced colours it has the system's, pieces that differ, and a focus ring", async () => {
    await open('connect-four', '45', { forcedColors: 'active', colorScheme: 'dark' });
    expect(await styleOf('rect', 'fill')).toBe('rgb(0, 0, 0)');
    expect(await styleOf('[data-layer=frame] [stroke]', 'stroke')).toBe('rgb(255, 255, 255)');
    expect(await styleOf('[data-last] circle', 'fill')).not.toBe(
      await styleOf('[data-layer=pieces] circle', 'fill'),
    );
    await press('Tab');
    expect(await styleOf(':focus', 'outline')).toMatch(/solid 3px$/);
  });

  test('axe-core finds nothing', async () => {
    await open('othello', 'f5');
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const { violations } = await page.evaluate(() => axe.run());
    expect(violations.map(({ id }) => id)).toEqual([]);
  });
});
