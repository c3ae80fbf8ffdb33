import { join } from 'node:path';
import { Tetris } from '@gridgames/tetris';
import { createBot } from '@gridgames/tetris/engine';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const touch = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

describe.skipIf(!hasChromium)(`Tetris in the page (${NEEDS_CHROMIUM})`, () => {
  let site = null;
  let page = null;
  let errors = [];

  beforeAll(async () => {
    site = await openSite(join(import.meta.dirname, '../page'));
  }, 180_000);
  afterAll(() => site?.close());
  afterEach(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });

  async function open(options = {}) {
    page = await site.browser.newPage({ reducedMotion: 'reduce', ...options });
    errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${site.url}#tetris`);
  }

  const button = (name) => page.getByRole('button', { name, exact: true });
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  const says = (text) => page.locator('.well').getByText(text).waitFor();
  const figure = (name) => page.locator(`.rail dt:text-is("${name}") + dd`).textContent();
  const piece = () => page.locator('canvas').getAttribute('aria-label');
  const send = (type, event) =>
    page.evaluate(([type, event]) => dispatchEvent(new KeyboardEvent(type, event)), [type, event]);
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  /** The unfinished game, as the page stores it. */
  async function storedGame() {
    const record = await page.evaluate(() => {
      dispatchEvent(new Event('pagehide'));
      return JSON.parse(
        localStorage.getItem(Object.keys(localStorage).find((key) => key.includes('-tetris-'))),
      );
    });
    return record.save;
  }
  const inputs = async () => (await storedGame()).inputs.replace(/\d/g, '').replace(/\+(.) -\1/g, '$1');

  const pieceIn = (columns) =>
    page.getByRole('img', { name: new RegExp(`in columns ${columns}$`) }).waitFor();

  test('repeats a held key by itself, holds, draws, pauses and tops out', async () => {
    await open();
    await button('Start').press('Enter');
    const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    for (const [key, columns] of [
      ['ArrowLeft', '1 to \\d'],
      ['ArrowRight', '\\d to 10'],
    ]) {
      await page.keyboard.down(key);
      await pieceIn(columns);
      await page.keyboard.up(key);
    }
    expect(await picture()).not.toBe(before);
    await press('Space', 'C');
    await page.locator('.spent svg').waitFor();

    const score = await figure('Score');
    const goTo = (hash) => page.goto(`${site.url}#${hash}`);
    for (const interrupt of [
      () => press('p'),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () =>
        goTo('othello')
          .then(() => page.locator('.well').waitFor({ state: 'hidden' }))
          .then(() => goTo('tetris')),
    ]) {
      await interrupt();
      await says('Paused');
      await button('Resume').click();
    }
    expect(await figure('Score')).toBe(score);
    await press(...Array(25).fill('Space'));
    await says('Game over');
    await button('Play again').click();
    expect(await figure('Score')).toBe('0');
  });

  test('a finger holds a button as it would a key', async () => {
    await open(touch(320, 640));
    await button('Start').tap();
    const { x, y } = await button('Move left').boundingBox();
    const finger = await page.context().newCDPSession(page);
    await finger.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await pieceIn('1 to \\d');
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button('Hard drop').tap();
    await pieceIn('[45] to \\d');
  });

  test('obeys a Russian layout and the keypad, and no key sticks or repeats', async () => {
    await open();
    await radio('Practice').check();
    await send('keydown', { key: 'з', code: 'KeyP' });
    await button('Start').waitFor({ state: 'detached' });
    for (const [key, code, released = {}] of [
      ['я', 'KeyZ'],
      ['4', 'Numpad4'],
      ['ArrowRight', 'Numpad6'],
      ['x', 'KeyX', { key: '≈', altKey: true }],
      // A French layout has its Z where a US one has W, and the other way round.
      ['z', 'KeyW'],
      ['w', 'KeyZ'],
    ]) {
      await send('keydown', { key, code });
      await send('keyup', { key, code, ...released });
    }
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.keyboard.down('ArrowLeft');
    await page.locator('canvas').dispatchEvent('contextmenu');
    await says('Paused');
    await expect.poll(inputs).toBe('a l r c a d l');
  });

  test('a control that was clicked does not get the keys, and a change of mode keeps the game', async () => {
    await open();
    await radio('Sprint').click();
    await press('p', 'Space', 'p', 'ArrowRight', 'ArrowDown');
    await says('Paused');
    expect(await radio('Sprint').isChecked()).toBe(true);
    await button('New game').click();
    await press('p', 'Space', 'p', 'Space');
    await radio('Cheese').check();
    await says('Paused');
    expect([await figure('Lines'), Number(await figure('Score')) > 0]).toEqual(['0/40', true]);
    await button('New game').click();
    expect(await figure('Lines')).toBe('0/18');
  });

  test('practice has the half turn, instant soft drop, finesse, undo and a perfect clear, and outlasts a reload', async () => {
    await open();
    for (const name of ['Practice', 'SRS+', 'Instant']) await radio(name).check();
    await button('Start').click();
    const first = await piece();
    await press('ArrowLeft', 'ArrowRight', 'Space');
    await says('2 presses for 0');
    await press('u', 'f');
    await says(/Perfect clear in|No perfect clear/);
    expect([await piece(), await figure('Faults')]).toEqual([first, '0']);
    await press('Space', 'a', 'ArrowDown');
    await page.reload();
    await says('Paused');
    expect(await radio('SRS+').isChecked()).toBe(true);
    const { state } = Tetris.fromJSON(await storedGame());
    expect(state.piece).toEqual({ ...state.ghost, orientation: 'south' });
  });

  test("a sprint's result is its time, and high scores are kept apart by rules", async () => {
    const game = Tetris.create({ mode: 'sprint', seed: 1 });
    const bot = createBot({ nodes: 1000, worker: false });
    while (game.state.status === 'playing')
      for (const action of (await bot(game.state)).actions) game.tap(action);
    const played = game.toJSON().inputs;
    // All but the last hard drop.
    const nearly = Tetris.create(game.options);
    const letters = {
      l: 'left',
      r: 'right',
      s: 'soft-drop',
      d: 'hard-drop',
      c: 'rotate-cw',
      a: 'rotate-ccw',
      h: 'hold',
    };
    for (const letter of played.split(' ').slice(0, -1)) nearly.tap(letters[letter]);
    const record = JSON.stringify({
      game: 'gridgames',
      version: 1,
      kind: 'tetris',
      startedAt: '2020-01-01',
      savedAt: '2020-01-01',
      save: nearly,
      rival: null,
      assisted: false,
      abandoned: false,
    });
    await open();
    await page.evaluate((text) => localStorage.setItem('gridgames/games/sprint.json', text), record);
    await page.reload();
    await button('Resume').click();
    await press('Space');
    await says(/^Time 0:\d\d\.\d\d$/);
    await says('New best!');
    await radio('Sprint').check();
    expect(await page.locator('.high-scores li').allTextContents()).toEqual([
      expect.stringMatching(/^0:\d\d\.\d\d$/),
    ]);
    await radio('SRS+').check();
    expect(await page.locator('.high-scores').count()).toBe(0);
  });

  test.each([
    ['a small phone on its side', 568, 320, 0.9],
    ['a phone on its side', 844, 390, 0.9],
    ['a small upright phone', 320, 640, 0.5],
    ['an upright phone', 390, 844, 0.5],
    ['an upright tablet', 768, 1024, 0.7],
    ['a tablet on its side', 1024, 768, 0.7],
  ])('on %s the well is large, and in view with the pad after New game', async (_, width, height, share) => {
    await open(touch(width, height));
    for (const choice of ['Practice', 'SRS+']) await radio(choice).tap();
    await button('New game').tap();
    await button('Start').tap();
    const boxes = await page
      .locator('.well, .rail, .pad button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    for (const box of boxes) {
      expect([box.top >= 0, box.left >= 0, box.bottom <= height, box.right <= width]).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([]);
    }
    expect(boxes[1].height).toBeGreaterThan(share * height);
  });
});
