// What every engine promises, checked the same way for each.
import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';
import { hasChromium, NEEDS_CHROMIUM, openSite } from '@gridgames/tooling/browser';
import { expect, onTestFinished, test } from 'vitest';

test.each([
  ['Connect Four', connectFour, ConnectFour.fromNotation('5 5', { rows: 8, cols: 10, connect: 5 })],
  ['Othello', othello, Othello.fromNotation('f5d6')],
  ['large Othello', othello, Othello.create({ size: 16 })],
  ['gomoku', ticTacToe, TicTacToe.fromNotation('h8 h9', { rows: 15, cols: 15, connect: 5 })],
])(
  'wherever time cuts an analysis of %s short, its estimates are of one depth',
  async (_, entry, position) => {
    const engine = entry.createEngine({ memoryMb: 4 });
    const lists = [];
    for (const timeMs of [20, 70, 200])
      lists.push(await engine.analyze(position, { timeMs, onProgress: (moves) => lists.push(moves) }));
    engine.dispose();
    for (const moves of lists)
      expect(new Set(moves.filter((move) => !move.result).map((move) => move.depth)).size).toBe(1);
  },
);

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
