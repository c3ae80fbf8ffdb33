import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { hasFirefox, launchFirefox, NEEDS_FIREFOX } from '@gridgames/tooling/firefox';
import { unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tabOf } from './page-support';

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const TWO_PEOPLE = { Opponent: 'person' };
const REPLIED = /Your move.*Computer plays/;
const TERMINAL_APP = join(import.meta.dirname, '../../cli-ink/dist/main.js');

describe.skipIf(!hasChromium)(`the page's production build (${NEEDS_CHROMIUM})`, () => {
  let site = null;
  let problems = [];

  beforeAll(async () => {
    site = await openSite(join(import.meta.dirname, '../page'), '/some/subpath/');
  }, 180_000);
  afterAll(() => site?.close());
  afterEach(async () => {
    for (const context of site.browser.contexts()) await context.close();
    const found = problems;
    problems = [];
    expect(found).toEqual([]);
  });

  const newVisitor = (options = {}) => site.browser.newContext({ reducedMotion: 'reduce', ...options });

  async function open(hash, visitor) {
    const page = await (visitor ?? (await newVisitor())).newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('response', (response) => response.status() < 400 || problems.push(response.url()));
    await page.goto(new URL(hash, site.url).href);
    return tabOf(page);
  }

  test('the first load is at most 120 kB gzipped; each game then fetches its engine, replies, and outlasts a reload', async () => {
    const visitor = await newVisitor();
    const bodies = [];
    visitor.on('response', (response) => bodies.push(response.body().catch(() => null)));
    const tab = await open('', visitor);
    await tab.says('Your move');
    await tab.page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(60_000);
    expect(bytes).toBeLessThanOrEqual(120_000);

    for (const [hash, title, move] of [
      ['#connect-four', 'Connect Four', '4'],
      ['#Tic-Tac-Toe', 'Tic-tac-toe', 'b2'],
      ['#gomoku', 'Gomoku', 'h8'],
      ['#renju', 'Renju', 'h8'],
      ['#Othello', 'Othello', 'd3'],
    ]) {
      await tab.page.goto(site.url + hash);
      await tab.page.getByRole('region', { name: title }).waitFor();
      await tab.cell(move).click();
      await tab.says(REPLIED);
    }
    const moves = (await tab.moveList.getByRole('button').allTextContents()).join(' ');
    await tab.page.reload();
    await tab.lists(moves);
    await tab.button('Undo').click();
    await tab.says('You take back d3');
    await tab.goTo('Tetris');
    await tab.button('Start').waitFor();
    await tab.checkScreen();
  });

  test('one form sets up a match on a larger board with clocks, is remembered, and says what is wrong', async () => {
    const tab = await open('#connect-four');
    await tab.button('New game').click();
    await tab.field('Clock').fill('soon');
    await tab.field('Clock').press('Enter');
    await tab.page.getByRole('alert').filter({ hasText: '"soon" is not a clock' }).waitFor();
    await tab.checkScreen();
    await tab.page.keyboard.press('Escape');

    const setup = { 'First player': '<b>Ann', Rows: '8', Columns: '10', 'How many in a row win': '5' };
    await tab.newGame({ ...TWO_PEOPLE, ...setup, 'Wins needed': '2', Clock: '60+3' });
    expect(await tab.cells(/^column/).count()).toBe(80);
    await tab.play('1 1 2 2 3 3 4');
    await tab.page.reload();
    await tab.button('Resume').click();
    await tab.page.locator('[role=timer][data-running]').waitFor();
    await tab.play('4');
    await tab.button('Hint').click();
    await tab.says('Hint: 5');
    await tab.play('5');
    await tab.says('<b>Ann wins');
    await tab.checkScreen();
    await tab.button('Next round').click();
    await tab.says('Player 2 starts');

    await tab.button('New game').click();
    for (const [name, value] of Object.entries(setup)) expect(await tab.field(name).inputValue()).toBe(value);
    await tab.button('Cancel').click();
    await tab.goTo('My games');
    const row = tab.page.getByRole('row').nth(1).getByRole('cell');
    await row.first().waitFor();
    expect(await row.allTextContents()).toEqual([
      'Connect Four',
      '<b>Ann v Player 2',
      '1 (1 with help)',
      '0',
      '0',
    ]);
    await tab.checkScreen();
  });

  test('a finished game keeps its result through a replay, a variation and a new game', async () => {
    const tab = await open('#tictactoe');
    await tab.newGame(TWO_PEOPLE);
    await tab.play('a1 a2 b1');
    await tab.button('Undo').click();
    await tab.button('Replay').click();
    await tab.says('Move 2 of');
    await tab.button('Replay').waitFor();
    await tab.play('b1 b2 c1');
    await tab.button('2. a2').click();
    await tab.page.keyboard.press('ArrowLeft');
    await tab.says('Move 1 of 5');
    await tab.play('c3');
    await tab.lists('1. a1 2. a2 2. c3 3. b1 4. b2 5. c1');
    await tab.button('Back to game').click();
    await tab.says('Player 1 wins');

    await tab.newGame({ Opponent: 'computer', 'Who starts': 'second' });
    await tab.says(REPLIED);
    await tab.goTo('My games');
    await tab.page.getByRole('listitem').filter({ hasText: 'Player 1 won' }).getByText('Open').click();
    await tab.lists('1. a1 2. a2 2. c3 3. b1 4. b2 5. c1');
  });

  test('three wins in a row bring the offer of the next level; to resign takes two clicks', async () => {
    const tab = await open('#tictactoe');
    for (let wins = 0; wins < 3; wins++) {
      expect(await tab.button('Next level').count()).toBe(0);
      await tab.newGame({ Level: '1', 'Start from': 'a1 a2 b1 b2' });
      await tab.play('c1');
      await tab.says('You win!');
    }
    await tab.button('Next level').click();
    await tab.page.getByText('Computer (level 2)').waitFor();
    await tab.play('b2');
    await tab.says(REPLIED);
    await tab.button('Resign').dblclick();
    await tab.button('Resign').click();
    await tab.button('Yes, resign').click();
    await tab.says('by resignation');
  });

  test("a forced pass stays on show until one's next move; renju has forbidden points, and Swap2", async () => {
    const tab = await open('#othello');
    await tab.cell('a1').click();
    await tab.says('a1 flips nothing');
    // After these moves Black, the person, has none.
    await tab.newGame({ 'Start from': 'd3 c3 b3 b2 f5 a3 a1 c1' });
    await tab.says(/Your move.*You have no move, and pass.*Computer plays/);
    await tab
      .cells(/legal$/)
      .first()
      .click();
    await tab.says(/^(?!.*no move).*You play/);

    await tab.goTo('Renju');
    await tab.newGame({ ...TWO_PEOPLE, Opening: 'swap2' });
    await tab.play('h8 a1 i8');
    await tab.button('Place two more').click();
    await tab.play('a3 g9');
    await tab.button('Take white').click();
    await tab.play('a5 g10 a7');
    await tab.says('Player 2 (black) to move');
    expect(await tab.labelsOf(tab.cells(/forbidden$/))).toEqual(['g8, empty, forbidden']);
    await tab.cell('g8').click();
    await tab.says('double three');
  });

  test('a review opens on the decisive mistake, explains it and lets one try again; mistakes come back as puzzles', async () => {
    const tab = await open('#tictactoe');
    await tab.newGame(TWO_PEOPLE);
    // Only b2 holds against a corner. After that slip X misses nothing, and O blocks while it can.
    await tab.play('a1 c3 c1');
    await tab.goTo('Review');
    await tab.button('Review it anyway').waitFor();
    await tab.goTo('Play');
    await tab.play('b1 a3 a2 b2');
    await tab.button('Review').click();
    await tab.says(/2\. c3\?\? Blunder.*Played: c3.*Better: b2/);
    expect(await tab.page.getByRole('img', { name: /b2: marked, !\. c3: marked, \?/ }).count()).toBe(1);
    await tab.checkScreen();
    await tab.button('Punishment').click();
    await tab.says(/Punishment: 3\./);
    await tab.button('Try again').click();
    await tab.play('a2');
    await tab.button('Try again').click();
    await tab.play('b2');
    await tab.page.locator('h2[data-verdict=best]').waitFor();
    await tab.button('Back to review').click();
    await tab.field('Winning chances').fill('7');
    await tab.says('7. b2');

    await tab.goTo('Play');
    await tab.button('Rematch').click();
    // The starter has a1 and b1, and passes c1 by.
    await tab.play('a1 a2 b1 b2 c3 c2');
    await tab.goTo('Puzzles');
    await tab.says('Daily puzzle');
    await tab.button('Show the answer').click();
    await tab.button('Analyse').waitFor();
    await tab.checkScreen();
    await tab.goTo('My mistakes');
    await tab.says('one of your games');
    const board = await tab.labelsOf(tab.cells(/^\w\d,/));
    await tab.page.reload();
    await tab.says('one of your games');
    expect(await tab.labelsOf(tab.cells(/^\w\d,/))).toEqual(board);
  });

  test('the analysis board opens pasted text, keeps variations and comments, and a link carries them to someone else', async () => {
    const tab = await open('#connect-four/analysis?moves=4+9');
    await tab.page.getByRole('alert').filter({ hasText: 'Cannot open this link. Move 2' }).waitFor();
    await tab.goTo('Othello');
    await tab.goTo('Analysis');
    await tab.button('Open').click();
    await tab.page.getByRole('dialog').getByRole('textbox').fill(' F5 d6,C3\r\n');
    await tab.button('Open the text').click();
    await tab.button('1. f5').click();
    await tab.play('f6');
    await tab.field('Comment').fill('Größer <i>');
    await tab.field('Mark').selectOption('!?');
    await tab.page.reload();
    await tab.lists('1. f5 2. d6 2. f6!? 3. c3');
    await tab.page.getByRole('listitem').filter({ hasText: '3. ' }).first().waitFor();
    await tab.checkScreen();

    await tab.button('Share').click();
    const [toGame, toPosition] = [
      await tab.field('Link to the game').inputValue(),
      await tab.field('Link to the position').inputValue(),
    ];
    await tab.page.getByRole('combobox', { name: 'Format' }).selectOption('pgn');
    await expect.poll(() => tab.field('The game as text').inputValue()).toMatch(/^\[.*f6.*Größer/is);
    await tab.checkScreen();
    await tab.page.close();

    const friend = await open(toGame);
    await friend.lists('1. f5 2. d6 2. f6!? 3. c3');
    await friend.moveList.getByText('Größer <i>').waitFor();
    await friend.button('Make main line').click();
    await friend.lists('1. f5 2. f6!? 2. d6 3. c3');
    await friend.button('Open').click();
    const buffer = Buffer.from(`\uFEFF${toPosition}\r\n`, 'utf16le');
    await friend.field('Open a file').setInputFiles({ name: 'link.txt', mimeType: 'text/plain', buffer });
    await friend.lists('');
    expect(await friend.labelsOf(friend.cell('f6'))).toEqual(['f6, white']);
  });

  test('two tabs follow one game, keep their own through a reload, and see a game deleted', async () => {
    const first = await open('#tictactoe');
    await first.newGame(TWO_PEOPLE);
    await first.play('b2');
    const second = await open('#tictactoe', first.page.context());
    await second.lists('1. b2');
    await second.play('a1');
    await first.lists('1. b2 2. a1');
    await first.play('c3');
    await second.lists('1. b2 2. a1 3. c3');

    await second.newGame({});
    await second.play('a3');
    await first.page.reload();
    await first.lists('1. b2 2. a1 3. c3');
    await second.goTo('My games');
    const older = second.page.getByRole('listitem').filter({ hasText: 'move 4' });
    await older.getByText('Delete').click();
    await older.getByText('Delete for good').click();
    await first.lists('');
    expect(await second.page.getByRole('listitem').count()).toBe(1);
  });

  test("the terminal app reads an export, and the page imports the app's files", async () => {
    const home = mkdtempSync(join(tmpdir(), 'gridgames-home-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const terminal = (args, input = '') =>
      execFileSync(process.execPath, [TERMINAL_APP, ...args], {
        input,
        encoding: 'utf8',
        env: { ...process.env, GRIDGAMES_HOME: home },
      });

    const tab = await open('#tictactoe');
    await tab.newGame({ ...TWO_PEOPLE, 'First player': 'Ann', 'Second player': 'Bo' });
    await tab.play('a1 a2 b1 b2 c1');
    await tab.goTo('My games');
    const [download] = await Promise.all([
      tab.page.waitForEvent('download'),
      tab.button('Export all').click(),
    ]);
    const zip = readFileSync(await download.path());
    for (const [path, content] of Object.entries(unzipSync(zip))) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), content);
    }
    expect(terminal(['stats'])).toMatch(/Ann +Bo +1 +0 +0/);

    terminal(['connect-four', '--players', 'Cy,Di'], '4\n5\n');
    const files = readdirSync(join(home, 'games')).map((name) => ({
      name,
      buffer: readFileSync(join(home, 'games', name)),
    }));
    const chosen = [
      { name: 'all.zip', buffer: zip },
      ...files,
      { name: 'notes.json', buffer: Buffer.from('[]') },
    ];
    const other = await open('#games');
    await other.field('Import').setInputFiles(chosen.map((file) => ({ ...file, mimeType: 'text/plain' })));
    await other.says(/Imported 2 games and the settings. Already here: 1 game.*notes.json: It is no game/);
    await other.button('Continue').click();
    await other.lists('1. 4 2. 5');
    await other.button('New game').click();
    expect(await other.field('Your name').inputValue()).toBe('Ann');
  });

  test('an engine or its weights that could not be fetched are tried again, by hand or once the page is online', async () => {
    const tab = await open('#othello');
    await tab.says('Your move');
    await tab.page.context().setOffline(true);
    await tab.cell('d3').click();
    await tab.page.getByRole('alert').filter({ hasText: 'The engine could not be loaded' }).waitFor();
    await tab.page.context().setOffline(false);
    await tab.says(REPLIED);

    await tab.goTo('Gomoku');
    await tab.newGame({ Level: '16' });
    await tab.page.route('**/assets/weights*', (route) => route.abort());
    await tab.cell('h8').click();
    await tab.button('Try again').waitFor();
    await tab.page.unrouteAll();
    await tab.button('Try again').click();
    await tab.says(REPLIED);
  });

  test('on a phone, either way up and in forced colours, a board is in sight, and a double tap is one move', async () => {
    const tab = await open('#connect-four', await newVisitor({ ...PHONE, forcedColors: 'active' }));
    await tab.newGame(TWO_PEOPLE);
    const { x, y } = await tab.cell('4').boundingBox();
    const touch = await tab.page.context().newCDPSession(tab.page);
    // The taps carry their own times, so the machine's speed does not matter.
    const start = Date.now() / 1000;
    for (const seconds of [0, 0.15, 1.5]) {
      const timestamp = start + seconds;
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 9, y: y + 9 }],
        timestamp,
      });
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
    }
    await tab.play('1');
    await tab.lists('1. 4 2. 4 3. 1');

    const styleOf = (selector, name) =>
      tab.page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name);
    expect(await styleOf(':focus', 'outline')).toMatch(/solid 3px$/);
    expect(await styleOf('[data-layer=frame] [stroke]', 'stroke')).toBe('rgb(0, 0, 0)');
    expect(await styleOf('[data-last] circle', 'fill')).toBe('rgb(244, 63, 63)');

    for (const title of ['Connect Four', 'Gomoku', 'Othello']) {
      await tab.goTo(title);
      for (const [width, height] of [
        [320, 640],
        [640, 320],
      ]) {
        await tab.page.setViewportSize({ width, height });
        const board = await tab.page
          .getByRole('region', { name: title })
          .locator('.gridgames-board')
          .boundingBox();
        expect(board.height).toBeGreaterThan(240);
        expect(board.y + board.height).toBeLessThanOrEqual(height);
        expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    }
  });

  test.skipIf(!hasFirefox)(
    `a whole game in Firefox, with a reload and a review (${NEEDS_FIREFOX})`,
    async () => {
      const firefox = await launchFirefox();
      onTestFinished(() => firefox.close());
      const page = await firefox.newPage();
      page.on('pageerror', (error) => problems.push(error.message));
      const click = (selector) => page.locator(selector).click();
      const says = (text) => page.waitForSelector(`[role=status] ::-p-text(${text})`);
      await page.goto(`${site.url}#tictactoe`);
      await click('button::-p-text(New game)');
      await page.select('[name=level]', '20');
      await page.keyboard.press('Enter');
      await page.waitForSelector('dialog', { hidden: true });
      // Each of the master's replies is the only one that does not lose, or that wins at once.
      await click('[aria-label^=a1]');
      await says('Computer plays b2');
      await page.reload();
      await click('[aria-label^=b1]');
      await says('Computer plays c1');
      await click('[aria-label^=c2]');
      await says('Computer wins');
      await click('button::-p-text(Review)');
      await says('Blunder');
      expect(await page.$eval('[role=status]', (status) => status.textContent)).toMatch(
        /^5\. c2.*Better: a3/,
      );
    },
  );
});
