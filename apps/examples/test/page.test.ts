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

  const REPLIED = /Your move.*Computer plays/;

  test.each([
    ['connect-four', 'column 4, row 6'],
    ['tictactoe', 'b2'],
    ['gomoku', 'h8'],
    ['Othello', 'd3'],
  ])(
    '%s: the engine is fetched when it is needed, replies, and undo takes back both moves',
    async (game, move) => {
      await open(game);
      await says('Your move');
      const atFirst = scripts.length;
      await cell(move).click();
      await says(REPLIED);
      expect(scripts.length).toBeGreaterThan(atFirst);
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
    await says('Hint: 4');
    expect(await labelsOf(cells(/marked$/))).toEqual(['column 4, row 4, empty, legal, marked']);
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await says('Player 1 wins');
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
    await says(/\(white\) to move.*Player 1 has no move, and passes/);
    await button('Undo').click();
    expect(await movesShown()).toBe('7');
  });

  test('a game can be stepped through and replayed, and outlasts a visit to another', async () => {
    await open('tictactoe');
    await choose('Friend');
    await clickCells('a1 a2 b1 b2 c1'.split(' '));
    await goTo('Othello');
    await goTo('Tic-tac-toe');
    await says('Player 1 wins');
    await page.getByRole('slider').fill('2');
    await button('Next move').click();
    await says('Move 3 of 5');
    await button('Replay').click();
    await says('Player 1 wins');
    expect(await cells(/winning$/).count()).toBe(3);
  });

  test('the page takes input while the master thinks, and a cancelled reply never lands', async () => {
    await open('othello');
    await choose('Master');
    // In the page, so that a slow test cannot miss the time of thought.
    const seen = await page.evaluate(async () => {
      const screen = document.querySelector('[aria-label=Othello]');
      screen.querySelector('[aria-label$=legal]').click();
      await new Promise((resolve) => setTimeout(resolve));
      const headline = screen.querySelector('h2').textContent;
      screen.querySelector('.primary').click();
      return headline;
    });
    expect(seen).toBe('Computer is thinking');
    await button('Hint').click();
    await says('Hint:');
    expect(page.workers().length).toBeGreaterThan(0);
    expect(await movesShown()).toBe('0');
  });

  test('the computer opens when the person plays second', async () => {
    await open('tictactoe');
    await choose('O, second');
    await says(REPLIED);
    expect(await button('Undo').isDisabled()).toBe(true);
  });

  test('choosing the other colour changes no result, and plays no move', async () => {
    await open('tictactoe');
    await choose('Master');
    // Only the centre holds against a corner, so after a1 and its reply, two more moves along the edges lose.
    await cell('a1').click();
    await says('Computer plays b2');
    await choose('O, second');
    await page.getByText('These choices are for the next game').waitFor();
    await says('Your move');
    expect(await movesShown()).toBe('2');
    await choose('X, first');
    await clickCells(['b1']);
    await says('Computer plays c1');
    await clickCells(['c2']);
    await says('Computer wins');
    await choose('O, second');
    expect(await page.getByRole('heading', { level: 2 }).textContent()).toBe('Computer wins');
    await button('New game').click();
    await says(REPLIED);
    expect(await movesShown()).toBe('1');
  });

  test('after undoing to the empty board, choosing to move second makes the computer move', async () => {
    await open('tictactoe');
    await cell('b2').click();
    await says(REPLIED);
    await button('Undo').click();
    await choose('O, second');
    await says(REPLIED);
    expect(await movesShown()).toBe('1');
  });

  test('Replay after Undo stops where the undo left the game', async () => {
    await open('tictactoe');
    await choose('Friend');
    await clickCells(['a1', 'a2', 'b1']);
    await button('Undo').click();
    await button('Replay').click();
    await says('Move 2 of');
    await button('Replay').waitFor();
    expect(await labelsOf(cell('b1'))).toEqual(['b1, empty, legal']);
  });

  test('a finished game outlasts a move from an earlier position, and a new game', async () => {
    await open('tictactoe');
    await choose('Friend');
    await clickCells('a1 a2 b1 b2 c1'.split(' '));
    await page.getByRole('slider').fill('2');
    await cell('c3').click();
    await page.getByText('Move 3 of 3, in a variation').waitFor();
    await button('Back to game').click();
    await says('Player 1 wins');
    await button('New game').click();
    expect(await movesShown()).toBe('0');

    await cells(/Player 1 won/).click();
    expect(await cells(/winning$/).count()).toBe(3);
    await button('Other line').click();
    expect(await labelsOf(cell('c3'))).toEqual(['c3, X, last']);
  });

  test('the computer moves once the page is online again', async () => {
    await open('othello');
    await page.context().setOffline(true);
    await cell('d3').click();
    await says('The engine could not be loaded. Check the connection');
    await page.context().setOffline(false);
    await says(REPLIED);
  });

  test.each([
    ['an engine', 'connect-four', 'column 4, row 6', '**/assets/**'],
    ["an engine's weights", 'gomoku', 'h8', '**/assets/weights*'],
  ])('%s that could not be fetched can be tried again', async (_, game, move, files) => {
    await open(game);
    await choose('Hard');
    await page.route(files, (route) => route.abort());
    await cell(move).click();
    await button('Try again').click();
    await says('could not');
    await page.unrouteAll();
    await button('Try again').click();
    await says(REPLIED);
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
      ['Gomoku', 'o15'],
      ['Othello', 'f5'],
    ]) {
      await goTo(title);
      await page.getByRole('region', { name: title }).waitFor();
      await choose('Friend');
      await cell(move).tap();
      await says(`plays ${move.replace(/column |,.*/g, '')}`);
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
