import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENTRIES, exec, tool } from './project';

/** What a user of the React package installs beside it: the oldest React that it takes, as the other tests have the newest. */
export const REACT = ['react@18', 'react-dom@18', '@types/react@18'];

/** What must work in a project that has the packages. `scope` starts their names there. */
export function testInstalled(project, scope) {
  const entries = ENTRIES.map((entry) => entry.replace('@gridgames', scope));
  const imports = `
    import { ConnectFour, GameHistory } from '${scope}/connect-four';
    import { mctsBot } from '${scope}/core/bots';
    import { Othello } from '${scope}/othello';
    import { Tetris } from '${scope}/tetris';
    import { TicTacToe } from '${scope}/tictactoe';
    ${entries.map((entry, index) => `import * as entry${index} from '${entry}';`).join('\n')}`;
  const program = `
    const tetris = Tetris.create({ seed: 1 });
    while (tetris.state.status === 'playing') tetris.tap('hard-drop');
    const game = GameHistory.from(ConnectFour.create(), [0, 1, 0, 1, 0, 1]).current;
    mctsBot({ iterations: 10 })(game).then((move) => console.log(JSON.stringify([
      game.play(move).outcome,
      TicTacToe.fromNotation('a1 b1 a2 b2 c3 b3').outcome,
      Othello.fromNotation('e6f4e3f6g5d6e7f5c5').finalScore,
      tetris.state.status,
    ])));`;
  const requires = imports.replace(/import (?:\* as )?(.*) from (.*);/g, 'const $1 = require($2);');

  test.each([
    ['play.mjs', imports],
    ['play.cjs', requires],
  ])('%s loads every entry and plays all four games', async (file, header) => {
    writeFileSync(join(project, file), header + program);
    expect(JSON.parse(await exec(project, 'node', ['--no-experimental-require-module', file]))).toEqual([
      { kind: 'win', winner: 1 },
      { kind: 'win', winner: 2 },
      { 1: 64, 2: 0 },
      'topped-out',
    ]);
  });

  test('React renders a board of a session', async () => {
    const page = `
      import { othello } from '${scope}/othello/definition';
      import { Board, useSession } from '${scope}/react';
      import { createSession } from '${scope}/session';
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      const session = createSession(othello);
      const Game = () => createElement(Board, { game: othello, position: useSession(session).position, onMove: session.play });
      console.log(renderToString(createElement(Game)));`;
    const html = await exec(project, 'node', ['--input-type=module'], page);
    expect(html).toContain('aria-label="d3, empty, legal"');
    // Nothing in the style sheet may need escaping.
    expect(html).toMatch(/<style[^>]*>[^&]*<\/style>/);
  });

  test('TypeScript has the types, from ESM and from CJS', async () => {
    const files = ['typed.mts', 'typed.cts'];
    const misuse = "\n// @ts-expect-error\ngame.play('3');";
    for (const file of files) writeFileSync(join(project, file), imports + program + misuse);
    expect(
      await exec(project, tool('tsc'), [
        '--strict',
        '--noEmit',
        '--module',
        'node16',
        '--target',
        'es2022',
        ...files,
      ]),
    ).toBe('');
  }, 180_000);

  test('the command plays a game', async () => {
    const output = await exec(
      project,
      'node_modules/.bin/gridgames',
      ['connect-four', '--players', 'Ann,Ben'],
      '1\n2\n'.repeat(4),
    );
    expect(output).toContain('Ann wins');
  });
}
