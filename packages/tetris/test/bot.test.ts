import { Board, linkGames, Replay, Tetris } from '@gridgames/tetris';
import { BotPlayer, createBot } from '@gridgames/tetris/engine';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, cellsKey, roughBoards, tapAll } from './engine-support';
import { play, puzzle } from './support';

const quickBot = createBot({ nodes: 5000, worker: false });

async function playPieces(game, bot, pieces) {
  while (game.state.piece && game.state.piecesPlaced < pieces) tapAll(game, (await bot(game.state)).actions);
  return game.state;
}

describe('the bot', () => {
  test('attacks with back-to-back T-spins', async () => {
    const game = Tetris.create({ seed: 'test', mode: 'endless' });
    const { attack, status } = await playPieces(game, createBot(), 300);
    const spins = Replay.fromJSON(game.toJSON())
      .locks()
      .filter((lock) => lock.spin === 'full' && lock.backToBack);
    expect(status).toBe('playing');
    expect(attack).toBeGreaterThan(0.6 * 300);
    expect(spins.length).toBeGreaterThan(15);
  });

  test('spins the other pieces too where the rules allow it', async () => {
    const game = Tetris.create({ seed: 'test', mode: 'endless', rotation: 'srs+', spins: 'all-spin' });
    await playPieces(game, quickBot, 150);
    const spun = Replay.fromJSON(game.toJSON())
      .locks()
      .filter(({ spin, attack }) => spin === 'full' && attack > 0);
    expect(new Set(spun.map(({ piece }) => piece.type)).size).toBeGreaterThan(3);
  });

  test('digs through twelve rows of garbage', async () => {
    const game = Tetris.create({ seed: 2, mode: 'endless', garbageCap: 12 });
    for (let row = 0; row < 12; row++) game.receiveGarbage(1);
    const garbageRows = ({ board }) => board.toRows().filter((row) => row.includes('G')).length;
    expect(garbageRows(await playPieces(game, quickBot, 1))).toBe(12);
    expect(garbageRows(await playPieces(game, quickBot, 150))).toBeLessThan(3);
    expect(game.state.status).toBe('playing');
  });

  test('plays what it says, wherever the piece has got to and however bad the board', async () => {
    const limits = fc.record({
      softDropFactor: fc.constantFrom(20, 'instant'),
      lockDelay: fc.constantFrom(500, 0, 'infinite'),
      previews: fc.constantFrom(5, 0, 1, 20),
    });
    const letters = fc.string({ unit: fc.constantFrom(...'llrrcafshv'), maxLength: 20, size: 'max' });
    await fc.assert(
      fc.asyncProperty(
        roughBoards(23),
        fc.nat(),
        letters,
        anyRules,
        limits,
        async (board, seed, keys, rules, options) => {
          const game = Tetris.create({ board, seed, ...rules, ...options });
          for (const key of keys) if (game.state.piece) play(game, key);
          const before = game.state;
          if (!before.piece) return;
          const { piece, spin, actions } = await quickBot(before);
          const { lastLock, piecesPlaced } = tapAll(game, actions);
          expect([cellsKey(lastLock.piece), lastLock.spin]).toEqual([cellsKey(piece), spin]);
          expect(piecesPlaced).toBe(before.piecesPlaced + 1);
        },
      ),
    );
  });

  test('gives the same move in the worker, and needs no more than a board and a piece', async () => {
    const { state } = puzzle(['####......', '###...####', '####.#####'], 'T');
    expect(await createBot({ nodes: 5000 })(state)).toEqual(await quickBot(state));
    expect((await quickBot({ board: state.board, piece: state.piece })).spin).toBe('full');
  });

  test('leaves the calling thread free, and can be aborted and asked again', async () => {
    const { state } = Tetris.create({ seed: 1 });
    const controller = new AbortController();
    const thinking = createBot({ nodes: 2_000_000 })(state, { signal: controller.signal });
    setTimeout(() => controller.abort(new Error('Enough.')), 1);
    await expect(thinking).rejects.toThrow('Enough.');
    expect((await createBot()(state)).actions.at(-1)).toBe('hard-drop');
  });

  test('refuses bad options, and a game that is over', async () => {
    expect(refusal(() => createBot({ nodes: 0 }))).toMatch(/nodes must be/);
    expect(refusal(() => createBot({ depth: 3 }))).toMatch(/option's name/);
    const game = Tetris.create({ seed: 1 });
    game.advance(1e9);
    await expect(quickBot(game.state)).rejects.toMatchObject({ code: 'game-over' });
  });
});

async function run(ms, ...pairs) {
  for (let time = 0; time < ms; time += 20) {
    for (const [game, player] of pairs) {
      game.advance(20);
      await player.update();
    }
  }
}

function seat(options, piecesPerSecond, bot = quickBot) {
  const game = Tetris.create({ seed: 1, mode: 'endless', ...options });
  return [game, BotPlayer.create(game, { piecesPerSecond, bot })];
}

describe('a bot player', () => {
  test.each([
    [0.5, 1],
    [2, 1],
    [2, 12],
    [3, 20],
    [80, 1],
  ])('keeps to %d pieces a second at level %d', async (pace, level) => {
    const [game, player] = seat({ level }, pace);
    await run((60 / pace) * 1000, [game, player]);
    expect(Math.abs(game.state.piecesPlaced - 60)).toBeLessThanOrEqual(2);
    expect(game.state.attack).toBeGreaterThan(20);
  });

  test('stays ahead of instant gravity, with delays between pieces too', async () => {
    const [game, player] = seat({ level: 20, entryDelay: 100, clearDelay: 200 }, 0.5);
    await run(60_000, [game, player]);
    expect(game.state.piecesPlaced).toBeGreaterThan(60);
    expect(game.state.status).toBe('playing');
  });

  test('asks again when garbage arrives, or the piece is put where the plan fails', async () => {
    const asked = [];
    const [game, player] = seat({}, 0.5, (state) => {
      asked.push(state);
      return quickBot({ ...state, canHold: false });
    });
    await run(100, [game, player]);
    game.receiveGarbage(3);
    await run(100, [game, player]);
    game.tap('hold');
    await run(100, [game, player]);
    expect(asked.map(({ pendingGarbage, canHold }) => `${pendingGarbage} ${canHold}`)).toEqual([
      '0 true',
      '3 true',
      '3 false',
    ]);
  });

  test('drops an answer that comes after its piece has locked, and does nothing once stopped', async () => {
    const questions = [];
    const bot = (state) => new Promise((resolve) => questions.push(() => resolve(quickBot(state))));
    const [game, player] = seat({}, 1000, bot);
    const updating = player.update();
    game.advance(20_000);
    const { state } = game;
    expect(state.piecesPlaced).toBe(1);
    questions[0]();
    await expect.poll(() => questions.length).toBe(2);
    player.stop();
    questions[1]();
    await updating;
    expect(game.state).toBe(state);
  });

  test('refuses a bad pace, and a bot that asks for the impossible', async () => {
    expect(refusal(() => seat({}, 0))).toMatch(/piecesPerSecond/);
    const [, player] = seat({}, 1, ({ piece }) => ({ piece, spin: 'none' }));
    await expect(player.update()).rejects.toThrow('cannot be reached');
  });
});

describe('linked games', () => {
  test('pass on what is left of each attack, until they are unlinked', () => {
    const start = () => Tetris.create({ board: Board.fromRows(['###....###']), queue: ['I'] });
    const [first, second, third] = [start(), start(), start()];
    linkGames(first, second);
    linkGames(first, third)();
    first.receiveGarbage(3);
    play(first, 'd');
    expect([second.state.pendingGarbage, third.state.pendingGarbage]).toEqual([7, 0]);
    play(second, 'd');
    expect(first.state.pendingGarbage).toBe(3);
    expect(refusal(() => linkGames(first, first))).toMatch(/itself/);
  });

  test('let a fast bot beat a slow one, and each replays alone', async () => {
    const fast = seat({ seed: 1 }, 5);
    const slow = seat({ seed: 2 }, 0.5);
    linkGames(fast[0], slow[0]);
    await run(40_000, fast, slow);
    expect([fast[0].state.status, slow[0].state.status]).toEqual(['playing', 'topped-out']);
    expect(Tetris.fromJSON(slow[0].toJSON()).state).toEqual(slow[0].state);
  });
});
