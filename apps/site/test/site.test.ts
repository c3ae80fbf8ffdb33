import { existsSync, readdirSync } from 'node:fs';
import { hasChromium, NEEDS_CHROMIUM, openFolder, type Site } from '@gridgames/tooling/browser';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { OUT } from '../src/paths';

const PHONE = { width: 390, height: 800 };
const DESKTOP = { width: 1280, height: 800 };

/** Each search, and a part of the address that it must find. */
const SEARCHES = {
  'solve a position': 'reference-core-bots.html#Engine-solve',
  'solve()': 'reference-core-bots.html#Engine-solve',
  'engine.analyze': 'reference-core-bots.html#Engine-analyze',
  'undo a move': 'reference-core.html#GameHistory-undo',
  'redo a move': 'reference-core.html#GameHistory-redo',
  'undo()': '-undo',
  'play a move': '-play',
  'take back a move': '-undo',
  'make a move': '-play',
  'game over': '#Outcome',
  'legal moves': '-legalMoves',
  'parse a move': '-parseMove',
  'fromNotation()': '-fromNotation',
  createBot: '#createBot',
  'create a bot': '#createBot',
  'review a game': '#reviewGame',
  'read games': '#readGames',
  'save a game': 'saving.html',
  'load a game': 'saving.html',
  'how do I resign': '#Session-resign',
  'get a hint': '#Session-hint',
  'rotate a piece': '#Board-rotate',
  'find a perfect clear': '#findPerfectClear',
  'content security policy': 'bots-and-engines.html',
  useSession: '#useSession',
  'chat bot': 'chat-bot.html',
  renju: 'renju',
};

/** In the page: what reaches past the screen or out of the text's column, leaving aside what scrolls within itself. */
function overflowing() {
  const column = document.querySelector('.vp-doc') ?? document.body;
  const { right } = column.getBoundingClientRect();
  const wide = [...column.querySelectorAll('*')].filter(
    (element) =>
      element.getBoundingClientRect().right > right + 1 &&
      !element.parentElement.closest('table') &&
      !element.closest('[class*="language-"]'),
  );
  const names = wide.map((element) => element.outerHTML.slice(0, 80));
  return document.documentElement.scrollWidth > innerWidth ? ['the page', ...names] : names;
}

const brokenPictures = () =>
  [...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src);

const name = `the site as \`npm run docs\` last built it (${NEEDS_CHROMIUM}, or before a build)`;

describe.skipIf(!hasChromium || !existsSync(OUT))(name, () => {
  let site: Site;
  beforeAll(async () => {
    site = await openFolder(OUT, '/any/folder/');
  });
  afterAll(() => site?.close());

  /** A tab whose errors, and requests for what is not in the site's folder, fail the test. */
  async function open(path, options) {
    const page = await site.browser.newPage({ viewport: DESKTOP, ...options });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(site.url)) errors.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(site.url + path);
    return page;
  }

  test('no page is wider than a phone, nothing runs under a side bar, and every picture loads', async () => {
    const files = readdirSync(OUT).filter((file) => file.endsWith('.html'));
    expect(files).toEqual(expect.arrayContaining(['command-line.html', 'reference-core.html']));
    // The pages are whole in their HTML, and load several times as fast without their scripts.
    const page = await open('', { javaScriptEnabled: false });
    for (const file of files) {
      await page.goto(site.url + file);
      for (const viewport of [PHONE, DESKTOP]) {
        await page.setViewportSize(viewport);
        expect.soft(await page.evaluate(overflowing), `${file} at ${viewport.width}`).toEqual([]);
      }
      expect.soft(await page.evaluate(brokenPictures), file).toEqual([]);
    }
  }, 600_000);

  test("on a phone, a page's menus open on the screen and lead on", async () => {
    const page = await open('command-line.html', { viewport: PHONE });
    await page.locator('.VPLocalNavOutlineDropdown button', { hasText: 'On this page' }).click();
    const { x, width } = await page.locator('.VPLocalNavOutlineDropdown .items').boundingBox();
    expect([x >= 0, x + width <= PHONE.width]).toEqual([true, true]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('link', { name: 'Getting started' }).click();
    await page.getByRole('heading', { name: 'Add an opponent' }).waitFor();
    expect(page.url()).toBe(`${site.url}getting-started.html`);
  });

  test('the front page has a game to play, and leads to the page with every game', async () => {
    const page = await open('', { viewport: PHONE });
    await page.getByRole('button', { name: /column 4, row 1/ }).click();
    await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
    await page.getByRole('status').getByText('Your move').waitFor();
    await page.getByRole('button', { name: 'Undo' }).click();
    await page.getByRole('button', { name: 'Undo', disabled: true }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    await page.getByRole('link', { name: 'Play every game' }).click();
    await page.waitForURL(`${site.url}play/**`);
    await page.locator('[data-layer="board"]').first().waitFor();
  });

  test('a search has its entry in the first three results, and leads to it', async () => {
    const page = await open('reference.html');
    await page.getByRole('button', { name: 'Search' }).click();
    const results = page.locator('.VPLocalSearchBox a.result');
    const search = async (query) => {
      await page.getByRole('searchbox').fill('');
      await results.first().waitFor({ state: 'detached' });
      await page.getByRole('searchbox').fill(query);
      await results.first().waitFor();
      return results.evaluateAll((links) => links.slice(0, 3).map(({ href }) => href));
    };
    for (const [query, address] of Object.entries(SEARCHES)) {
      expect.soft((await search(query)).join('\n'), query).toContain(address);
    }

    await search('solve()');
    await page.keyboard.press('Enter');
    await page.locator('#Engine-solve').waitFor();
    expect(page.url()).toBe(`${site.url}reference-core-bots.html#Engine-solve`);
  });
});
