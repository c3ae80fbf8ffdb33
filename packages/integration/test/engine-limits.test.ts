// How every engine keeps to its limits, and behaves under load.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { createRandom } from '@gridgames/core';
import { mctsBot } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { OPEN_CASES, randomPosition } from './engine-cases';

function startEngine(entry, options) {
  const engine = entry.createEngine(options);
  onTestFinished(engine.dispose);
  return engine;
}

function watchWorkers() {
  const workers = [];
  const onWorker = (worker) => workers.push(worker);
  process.on('worker', onWorker);
  onTestFinished(() => process.off('worker', onWorker));
  return workers;
}

function freezeClock() {
  const spy = vi.spyOn(performance, 'now').mockReturnValue(1000);
  onTestFinished(() => spy.mockRestore());
}

/** Starts a search that never ends, and resolves with a way to stop it once it is under way. */
function occupy(engine, position) {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const onProgress = () => resolve(() => controller.abort());
    engine.analyze(position, { timeMs: Infinity, signal: controller.signal, onProgress }).catch(() => {});
  });
}

describe.each(OPEN_CASES)('$name', ({ entry, position }) => {
  test('a search by nodes gives one answer, whatever the memory, the thread or the earlier calls', async () => {
    const ask = (engine) =>
      Promise.all([
        engine.search(position, { nodes: 30_000 }),
        engine.analyze(position, { nodes: 30_000, top: 2 }),
      ]);
    const expected = await ask(startEngine(entry, { worker: false, memoryMb: 1 }));
    expect(expected[0].nodes).toBeLessThan(35_000);
    const used = startEngine(entry, { memoryMb: 7, workers: 1 });
    await used.search(position, { timeMs: 20 });
    await used.analyze(position.play(position.legalMoves()[0]), { nodes: 12_345 });
    expect(await ask(used)).toEqual(expected);
  });

  test('wherever a limit cuts an analysis short, its estimates are of one depth', async () => {
    const engine = startEngine(entry, { worker: false });
    for (const nodes of [3000, 20_000, 90_000]) {
      const moves = await engine.analyze(position, { nodes });
      expect(new Set(moves.filter((move) => !move.result).map((move) => move.depth)).size).toBe(1);
    }
  });

  test('solve gives up when its nodes are spent', async () => {
    await expect(
      startEngine(entry, { memoryMb: 2 }).solve(position, { nodes: 20_000 }),
    ).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('20,000 nodes'),
    });
  });

  test('a time limit ends a search even if the clock stands still', async () => {
    const engine = startEngine(entry, { worker: false, memoryMb: 1 });
    freezeClock();
    const [short, long] = [
      await engine.search(position, { timeMs: 4 }),
      await engine.search(position, { timeMs: 40 }),
    ];
    expect(long.nodes).toBeGreaterThan(4 * short.nodes);
    expect(position.canPlay(await mctsBot({ timeMs: 2 })(position))).toBe(true);
  });

  test('an endless search holds up no other, and its abort keeps the worker', async () => {
    const workers = watchWorkers();
    const engine = startEngine(entry, { workers: 2, memoryMb: 2 });
    const stop = await occupy(engine, position);
    await engine.search(position, { depth: 1 });
    await occupy(engine, position);
    stop();
    await engine.search(position, { depth: 1 });
    expect(workers.map(({ threadId }) => threadId > 0)).toEqual([true, true]);
  });

  test('a bot with a clock moves although every worker is busy', async () => {
    const engine = startEngine(entry, { workers: 1, memoryMb: 1 });
    await occupy(engine, position);
    for (const timeLeftMs of [0, 150]) {
      expect(position.canPlay(await entry.createBot('master', { engine })(position, { timeLeftMs }))).toBe(
        true,
      );
    }
  });

  test('maxTimeMs only ever shortens a move', async () => {
    const given = [];
    const bestMoves = async (_, { timeMs }) => [
      { move: position.legalMoves()[0], result: null, timeMs: given.push(timeMs) },
    ];
    const engine = { analyze: bestMoves, bestMoves };
    for (const maxTimeMs of [undefined, 60_000, 5])
      await entry.createBot('master', { engine, maxTimeMs })(position);
    expect(given).toEqual([given[0], given[0], 5]);
    expect(given[0]).toBeLessThanOrEqual(2000);
  });
});

test('a time limit is thinking time: a call that has waited longer than that is still searched in full', async () => {
  const engine = startEngine(othello, { workers: 1, memoryMb: 1 });
  const stop = await occupy(engine, Othello.create({ size: 10 }));
  const ending = randomPosition(Othello.create(), 12, 1);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const calls = Array.from({ length: 20 }, () => engine.search(ending, { timeMs: 60_000 }));
  await vi.advanceTimersByTimeAsync(600_000);
  stop();
  expect((await Promise.all(calls)).filter(({ exact }) => exact)).toHaveLength(20);
});

test('top searches its moves the deeper', async () => {
  for (const { entry, position } of OPEN_CASES.filter(({ name }) =>
    /large Connect|^Othello|gomoku/.test(name),
  )) {
    const engine = startEngine(entry, { worker: false });
    const all = await engine.analyze(position, { depth: 5, nodes: 1e8 });
    const two = await engine.analyze(position, { depth: 5, nodes: 1e8, top: 2 });
    expect(two.map(({ depth }) => depth)).toEqual([5, 5]);
    expect(two[0].nodes).toBeLessThan(all[0].nodes);
  }
});

test('a position that nothing can settle is refused by default', async () => {
  const cases = OPEN_CASES.filter(({ name }) => /^Othello|gomoku/.test(name));
  for (const { entry, position } of cases) {
    await expect(startEngine(entry).solve(position)).rejects.toMatchObject({ code: 'too-large' });
  }
});

test('a seed repeats every level below the top, whatever the engine has searched', async () => {
  for (const { entry, position } of OPEN_CASES.filter(({ name }) => !name.startsWith('large'))) {
    const movesWith = async (engine) => {
      const random = createRandom(1);
      const moves = [];
      for (const level of [1, 4, 8, 11, 13, 16])
        moves.push(await entry.createBot(level, { engine })(position, { random }));
      return moves;
    };
    const used = startEngine(entry, { memoryMb: 5 });
    await used.analyze(position, { timeMs: 30 });
    expect(await movesWith(used)).toEqual(
      await movesWith(startEngine(entry, { worker: false, memoryMb: 1 })),
    );
  }
});

test('weak levels err as people do', async () => {
  const random = createRandom(1);
  const movesOf = async (entry, level, position) => {
    const bot = entry.createBot(level, { engine: startEngine(entry, { worker: false }) });
    return new Set(await Promise.all(Array.from({ length: 150 }, () => bot(position, { random }))));
  };
  for (const notation of ['', '1', '4']) {
    const columns = await movesOf(connectFour, 'medium', ConnectFour.fromNotation(notation));
    expect([columns.has(0), columns.has(6), columns.size > 2]).toEqual([false, false, true]);
  }
  const gomoku = TicTacToe.fromNotation('d4', { rows: 15, cols: 15, connect: 5 });
  for (const level of [1, 3, 8, 11]) {
    for (const move of await movesOf(ticTacToe, level, gomoku))
      expect(gomoku.formatMove(move)).toMatch(/^[b-f][2-6]$/);
  }
});

test.each([0, 21, 2.5, '3', 'toString', undefined])('there is no level %j', (level) => {
  expect(() => connectFour.createBot(level)).toThrow(/The level must be .* 1 to 20/);
});

test('forgotten engines cannot pile up, and their workers end once they are collected', async () => {
  const script = `
    import { setTimeout } from 'node:timers/promises';
    import { ConnectFour } from '@gridgames/connect-four';
    import { createEngine } from '@gridgames/connect-four/engine';
    const exits = [];
    process.on('worker', (worker) => exits.push(new Promise((resolve) => worker.once('exit', resolve))));
    const game = ConnectFour.fromNotation('1212127755');
    const held = Array.from({ length: 10 }, () => createEngine({ memoryMb: 1 }));
    // Idle workers keep nothing alive, and the minute after which they end never comes.
    const keepAlive = setInterval(() => {}, 1000);
    globalThis.setTimeout = () => 0;
    for (let index = 0; index < held.length; index++) await held[index].solve(game);
    await Promise.all(exits.slice(0, 2));
    held.length = 0;
    let isDone = false;
    Promise.all(exits).then(() => { isDone = true; });
    while (!isDone) { gc(); await setTimeout(10); }
    clearInterval(keepAlive);
    console.log(exits.length);`;
  const args = ['--expose-gc', '--input-type=module', '-e', script];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: import.meta.dirname,
    timeout: 100_000,
  });
  expect(Number(stdout.match(/\d\d/))).toBe(10);
});
