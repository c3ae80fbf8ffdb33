import { createRandom, symmetriesOf, TicTacToe, transform, transformMove } from '@gridgames/tictactoe';
import { createBot, createEngine } from '@gridgames/tictactoe/engine';
import { describe, expect, test } from 'vitest';
import { GOMOKU, setUp } from './stones';

const engine = createEngine({ worker: false, memoryMb: 16 });

describe('forced wins', { timeout: 60_000 }, () => {
  test.each([
    ['an open four', 'f8 g8 h8', 'a1 a3 o1', 3],
    ['two fours at once', 'e8 f8 g8 h5 h6 h7', 'd8 h4 a1 a3 o1 o3', 3],
    ['a four and an open three', 'e8 f8 g8 h6 h7', 'd8 a1 a3 o1 o3', 5],
    ['two open threes', 'f8 g8 h6 h7', 'a1 a15 o1 o15', 5],
  ])('%s wins as fast as can be', async (_, crosses, noughts, plies) => {
    const position = setUp(crosses, noughts, 1);
    const best = await engine.solve(position);
    expect(best).toMatchObject({ result: 'win', exact: true, pliesToEnd: plies });
    expect(best.line.reduce((now, move) => now.play(move), position).outcome).toEqual({
      kind: 'win',
      winner: 1,
    });
  });

  test('an open three is stopped at either end, and every other move is proven to lose', async () => {
    const position = setUp('f8 g8 h8', 'g9 g7 h9', 2);
    const answers = await engine.analyze(position, { depth: 2 });
    const hopeful = answers
      .filter(({ result }) => result !== 'loss')
      .map(({ move }) => position.formatMove(move));
    expect(hopeful.sort()).toEqual(['e8', 'i8']);
  });

  test('under the exact rule a line of six is no win, and no threat', async () => {
    const stones = ['c8 d8 e8 g8 h8', 'b8 i8 a1 a3 o1'];
    expect(await engine.search(setUp(...stones, 1), { depth: 2 })).toMatchObject({ pliesToEnd: 1 });
    for (const turn of [1, 2]) {
      const answers = await engine.analyze(setUp(...stones, turn, { exact: true }), { depth: 2 });
      expect(answers.filter(({ result }) => result)).toEqual([]);
    }
  });

  test.each([false, true])(
    'a long win, once claimed, is carried out against the best defence found (exact: %s)',
    async (exact) => {
      const sparring = createBot('medium');
      const random = createRandom(`long wins ${exact}`);
      let longest = 0;
      for (let round = 0; round < 6; round++) {
        let game = TicTacToe.fromNotation('h8', { ...GOMOKU, exact });
        let claim = await engine.search(game, { depth: 4 });
        while (!claim.result) {
          game = game.play(await sparring(game, { random }));
          claim = await engine.search(game, { depth: 4 });
        }
        if (claim.result === 'draw') continue;
        const winner = claim.result === 'win' ? game.turn : 3 - game.turn;
        const before = game.moves().length;
        while (!game.outcome) game = game.play((await engine.search(game, { depth: 6 })).move);
        expect(game.outcome).toEqual({ kind: 'win', winner });
        longest = Math.max(longest, game.moves().length - before);
      }
      expect(longest).toBeGreaterThanOrEqual(9);
    },
  );
});

describe('the engine', { timeout: 60_000 }, () => {
  const opening = TicTacToe.fromNotation('h8 i9 g9 i7', GOMOKU);

  test('an estimate is not passed off as proven, and a depth gives the same answer whatever came before', async () => {
    const first = await engine.analyze(opening, { depth: 3 });
    expect(first.map(({ move }) => move).sort((a, b) => a - b)).toEqual(opening.legalMoves());
    expect(first.map(({ score }) => score)).toEqual(first.map(({ score }) => score).sort((a, b) => b - a));
    expect(first[0]).toMatchObject({ result: null, exact: false, pliesToEnd: null, depth: 3 });
    expect(Math.abs(first[0].score)).toBeLessThan(1);
    await engine.solve(TicTacToe.create({ misere: true }));
    await engine.search(opening, { depth: 5 });
    expect(await engine.analyze(opening, { depth: 3 })).toEqual(first);
  });

  test('a search by time goes on from what earlier ones found, until the engine is cleared', async () => {
    // With no time, a search stops after a fixed number of nodes.
    const cold = await createEngine({ worker: false, memoryMb: 16 }).search(opening, { timeMs: 0 });
    await engine.search(opening, { depth: cold.depth + 6 });
    expect(await engine.search(opening, { timeMs: 0 })).not.toEqual(cold);
    await engine.clear();
    expect(await engine.search(opening, { timeMs: 0 })).toEqual(cold);
  });

  test('the network scores every move alike however the board is turned', async () => {
    const position = TicTacToe.fromNotation('c4 e5', GOMOKU);
    const answers = await engine.analyze(position, { depth: 1 });
    expect(new Set(answers.map(({ score }) => score)).size).toBeGreaterThan(20);
    for (const symmetry of symmetriesOf(position)) {
      const turned = await engine.analyze(transform(position, symmetry), { depth: 1 });
      expect(new Map(turned.map(({ move, score }) => [move, score]))).toEqual(
        new Map(answers.map(({ move, score }) => [transformMove(position, move, symmetry), score])),
      );
    }
  });

  test('its worker reports progress, can be aborted, and then answers as the calling thread does', async () => {
    const threaded = createEngine({ memoryMb: 16 });
    const controller = new AbortController();
    const endless = threaded.solve(opening, {
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    });
    await expect(endless).rejects.toBe('enough');
    expect(await threaded.search(opening, { depth: 4 })).toEqual(await engine.search(opening, { depth: 4 }));
    threaded.dispose();
  });

  test('with no time at all it still blocks a four', async () => {
    const position = setUp('u26 v26 w26 x26', 't26', 2, { rows: 26, cols: 26 });
    expect(position.formatMove((await engine.search(position, { timeMs: 0 })).move)).toBe('y26');
  });

  test('a finished game is refused', async () => {
    await expect(engine.solve(TicTacToe.fromNotation('a1 b1 a2 b2 a3'))).rejects.toMatchObject({
      code: 'game-over',
    });
  });
});
