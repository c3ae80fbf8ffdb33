import { join } from 'node:path';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

describe.skipIf(!hasChromium)(`the page's production build (${NEEDS_CHROMIUM})`, () => {
  let site = null;
  let page = null;
  let problems = [];
  let scripts = [];

  beforeAll(async () => {
    site = await openSite(join(import.meta.dirname, '../page'), '/some/subpath/');
  }, 180_000);
  afterAll(() => site?.close());
  afterEach(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });

  async function open(game, options = {}) {
    page = await site.browser.newPage({ reducedMotion: 'reduce', ...options });
    [problems, scripts] = [[], []];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('response', (response) => response.status() < 400 || problems.push(response.url()));
    page.on('request', (request) => /\.js$/.test(request.url()) && scripts.push(request.url()));
    await page.goto(`${site.url}#${game}`);
  }

  const button = (name) => page.getByRole('button', { name, exact: true });
  const cells = (pattern) => page.getByRole('button', { name: pattern });
  const cell = (name) => cells(new RegExp(`^${name},`));
  const choose = (name) => page.getByRole('radio', { name }).check();
  const goTo = (name) => page.getByRole('link', { name }).click();
  const says = (text) => page.getByRole('status').filter({ hasText: text }).waitFor();
  const labelsOf = (locator) => locator.evaluateAll((all) => all.map((element) => element.ariaLabel));
  const movesShown = () => page.getByRole('slider').inputValue();
  async function clickCells(names) {
    for (const name of names) await cell(name).click();
  }

  test.each([
    ['connect-four', 'column 4, row 6', 'Yellow'],
    ['tictactoe', 'b2', 'O'],
    ['othello', 'd3', 'White'],
  ])(
    '%s: the engine is fetched when it is needed, replies, and undo takes back both moves',
    async (game, move, rival) => {
      await open(game);
      await says('Your move');
      expect(scripts).toHaveLength(1);
      await cell(move).click();
      await says(`${rival} played`);
      expect(scripts.length).toBeGreaterThan(1);
      expect(await movesShown()).toBe('2');
      await button('Undo').click();
      expect(await movesShown()).toBe('0');
    },
  );

  test('Connect Four is played by keyboard alone, with a hint, to a win', async () => {
    await open('connect-four');
    await choose('Friend');
    await page.getByRole('link', { name: 'Tetris' }).focus();
    await page.keyboard.press('Tab');
    for (const key of Array(3).fill(['Enter', 'ArrowLeft', 'Space', 'ArrowRight']).flat()) {
      await page.keyboard.press(key);
    }
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await says('Try column 4. It wins');
    expect(await labelsOf(cells(/hint$/))).toEqual(['column 4, row 4, empty, legal, hint']);
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await says('Red wins');
    expect(await cells(/^column 4, row \d, red.*winning$/).count()).toBe(4);
  });

  test('Othello shows the legal moves, says why it refuses another, and passes for a stuck player', async () => {
    await open('othello');
    await choose('Friend');
    expect(await labelsOf(cells(/legal$/))).toEqual(
      ['d3', 'c4', 'f5', 'e6'].map((at) => `${at}, empty, legal`),
    );
    await cell('a1').click();
    await says('a1 flips nothing');
    await clickCells('d3 c3 b3 b2 f5 a3 a1 c1'.split(' '));
    await says('Black has no move, and passes');
    await says('White to move');
    await button('Undo').click();
    expect(await movesShown()).toBe('7');
  });

  test('a game can be stepped through and replayed, and outlasts a visit to another', async () => {
    await open('tictactoe');
    await choose('Friend');
    await clickCells('a1 a2 b1 b2 c1'.split(' '));
    await choose('Computer');
    await goTo('Othello');
    await goTo('Tic-tac-toe');
    await says('You win!');
    await page.getByRole('slider').fill('2');
    await button('Next move').click();
    // It is the computer's turn here, and a reply would overwrite the rest of the game.
    await says('Move 3 of 5');
    await button('Replay').click();
    await says('You win!');
    expect(await cells(/winning$/).count()).toBe(3);
  });

  test('the page takes input while the master thinks, and a cancelled reply never lands', async () => {
    await open('othello');
    await choose('Master');
    await cell('d3').click();
    await says('White played');
    expect(page.workers()).toHaveLength(1);

    // In the page, so that a slow test cannot miss the second of thought.
    const seen = await page.evaluate(async () => {
      const screen = document.querySelector('.othello');
      screen.querySelector('.legal').click();
      for (let ticks = 0; ticks < 5; ticks++) await new Promise((resolve) => setTimeout(resolve, 10));
      const headline = screen.querySelector('h2').textContent;
      screen.querySelector('.primary').click();
      return headline;
    });
    expect(seen).toBe('Thinking…');
    // The engine takes one search at a time, so the cancelled one is over when the hint comes.
    await button('Hint').click();
    await says('Try');
    expect(await movesShown()).toBe('0');
  });

  test('the computer opens when the person plays second', async () => {
    await open('tictactoe');
    await choose('O, second');
    await says('X played');
    expect(await button('Undo').isDisabled()).toBe(true);
  });

  test('an engine that cannot be fetched is reported, and the game is kept', async () => {
    await open('othello');
    await page.route('**/*.js', (route) => route.abort());
    await cell('d3').click();
    await says('The engine could not run');
    await choose('Friend');
    await cell('c3').click();
    await says('White played c3');
  });

  const pieceIn = (columns) =>
    page.getByRole('img', { name: new RegExp(`^Well: . piece in columns ${columns}$`) });
  const figure = (name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

  test('Tetris repeats a held key by itself, holds, draws, pauses and tops out', async () => {
    await open('tetris');
    await button('Start').press('Enter');
    const before = await picture();
    // One keydown each, and no repeats from the keyboard.
    await page.keyboard.down('ArrowLeft');
    await pieceIn('1 to \\d').waitFor();
    await page.keyboard.up('ArrowLeft');
    await page.keyboard.down('ArrowRight');
    await pieceIn('\\d to 10').waitFor();
    await page.keyboard.up('ArrowRight');
    expect(await picture()).not.toBe(before);

    await page.keyboard.press('C');
    await page.locator('.spent svg').waitFor();

    for (const interrupt of [
      () => page.keyboard.press('p'),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => goTo('Othello').then(() => goTo('Tetris')),
    ]) {
      await interrupt();
      await says('Paused');
      await button('Resume').click();
    }
    expect(await figure('Score')).toBe('0');

    for (let drops = 0; drops < 25; drops++) await page.keyboard.press('Space');
    await says('Game over');
    expect(await figure('Score')).not.toBe('0');
    await button('Play again').click();
    expect(await figure('Score')).toBe('0');
  });

  test('on a small phone every game fits, and is played by touch', async () => {
    await open('connect-four', PHONE);
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 320);
    for (const [title, move] of [
      ['Connect Four', 'column 7, row 1'],
      ['Tic-tac-toe', 'c3'],
      ['Othello', 'f5'],
    ]) {
      await goTo(title);
      await page.getByRole('region', { name: title }).waitFor();
      await choose('Friend');
      await cell(move).tap();
      await says(`played ${move.split(',')[0]}`);
      expect(await overflow()).toBe(0);
    }

    await goTo('Tetris');
    await button('Start').tap();
    expect(await overflow()).toBe(0);
    const { x, y, height } = await button('Move left').boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await pieceIn('1 to \\d').waitFor();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button('Hard drop').tap();
    await pieceIn('[45] to \\d').waitFor();
    expect(await figure('Score')).not.toBe('0');
  });
});
