import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A tab of the page, in a player's words. */
export function tabOf(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const cells = (pattern) => page.getByRole('button', { name: pattern });
  const cell = (name) => cells(new RegExp(`^${/^\d+$/.test(name) ? `column ${name}, row 1` : name},`));
  const field = (name) => page.getByLabel(name, { exact: true });
  const moveList = page.getByRole('group', { name: 'Moves' });
  return {
    page,
    button,
    cells,
    cell,
    field,
    moveList,
    goTo: (name) => page.getByRole('link', { name, exact: true }).click(),
    says: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    labelsOf: (locator) => locator.evaluateAll((all) => all.map((element) => element.ariaLabel)),
    /** Waits for the move list to read so. */
    lists: (moves) =>
      expect
        .poll(async () => (await moveList.getByRole('button').allTextContents()).join(' '), {
          timeout: 30_000,
        })
        .toBe(moves),
    /** By key, since two quick clicks in one column are a double tap. */
    async play(moves) {
      for (const move of moves.split(' ')) await cell(move).press('Enter');
    },
    async newGame(fields) {
      await button('New game').click();
      if ('Start from' in fields) await page.getByText('More', { exact: true }).click();
      for (const [name, value] of Object.entries(fields)) {
        const isList = await field(name).evaluate((element) => element.tagName === 'SELECT');
        await (isList ? field(name).selectOption(value) : field(name).fill(value));
      }
      await field('Opponent').press('Enter');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },
    /** Nothing that axe-core finds, in light or dark, and nothing wider than the window. */
    async checkScreen() {
      if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        // Only the colours differ, and a gomoku board's buttons take a while.
        const options = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
        const { violations } = await page.evaluate((options) => axe.run(options), options);
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    },
  };
}
