import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import * as esmRules from '@gridgames/connect-four';
import * as esmEngine from '@gridgames/connect-four/engine';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { randomGame, scatter, trueScores } from './engine-oracle';

const require = createRequire(import.meta.url);
const cjsRules = require('@gridgames/connect-four');
const cjsEngine = require('@gridgames/connect-four/engine');

const { ConnectFour } = esmRules;
/** Solving this would take far longer than any test runs. */
const endless = ConnectFour.create({ rows: 7, cols: 8 });
const winInOne = ConnectFour.fromNotation('1212127755');

/** Starts a search that never ends, and resolves once it is under way. */
async function occupy(engine, options = {}) {
  let onProgress = null;
  const started = new Promise((resolve) => {
    onProgress = resolve;
  });
  const outcome = engine.solve(endless, { ...options, nodes: Infinity, onProgress }).catch((error) => error);
  await started;
  return { outcome };
}

describe.each([
  ['ESM', esmEngine],
  ['CJS', cjsEngine],
])('the worker, from %s', (_, { createEngine }) => {
  let engine = null;
  let workers = [];
  const onWorker = (worker) => workers.push(worker);
  const expectUsable = async () => expect((await engine.solve(winInOne)).move).toBe(0);

  beforeEach(() => {
    workers = [];
    process.on('worker', onWorker);
    engine = createEngine({ memoryMb: 2, workers: 1 });
  });
  afterEach(() => {
    engine.dispose();
    process.off('worker', onWorker);
  });

  test('starts on first use, and answers calls made at the same time', async () => {
    const games = Array.from({ length: 24 }, (_, seed) => scatter({ cols: 6 + (seed % 2) }, 8, seed));
    await new Promise(setImmediate);
    expect(workers).toHaveLength(0);
    const answers = await Promise.all(
      games.map(async (game, index) => {
        if (index % 3 === 0) return engine.solve(game);
        const limits = { timeMs: Infinity };
        return index % 3 === 1 ? engine.search(game, limits) : (await engine.analyze(game, limits))[0];
      }),
    );
    expect(answers.map(({ score }) => score)).toEqual(
      games.map((game) => Math.max(...Object.values(trueScores(game)))),
    );
    expect(workers).toHaveLength(1);
  });

  test('an abort ends the search that is running, and the calls behind it go on', async () => {
    const controller = new AbortController();
    const { outcome } = await occupy(engine, { signal: controller.signal });
    const behind = engine.solve(winInOne);
    controller.abort('enough');
    expect(await outcome).toBe('enough');
    expect((await behind).move).toBe(0);
    expect(workers).toHaveLength(1);
  });

  test('an abort takes waiting calls out of the queue, and leaves the running one alone', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    const { outcome } = await occupy(engine);
    const controller = new AbortController();
    const waiting = Array.from({ length: 30 }, () => engine.solve(winInOne, { signal: controller.signal }));
    controller.abort('enough');
    for (const call of waiting) await expect(call).rejects.toBe('enough');
    expect(await Promise.race([outcome, new Promise((resolve) => setImmediate(resolve, 'running'))])).toBe(
      'running',
    );
    expect(warn).not.toHaveBeenCalled();
  });

  test('an abort before the call, or while the worker starts, leaves the engine usable', async () => {
    await expect(engine.solve(endless, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    const controller = new AbortController();
    const call = engine.solve(endless, { signal: controller.signal });
    await Promise.resolve();
    controller.abort('starting');
    await expect(call).rejects.toBe('starting');
    await expectUsable();
  });

  test('a worker that dies rejects its call, and the next call works', async () => {
    const { outcome } = await occupy(engine);
    const behind = engine.solve(winInOne);
    await workers[0].terminate();
    expect((await outcome).message).toMatch(/worker stopped/);
    expect((await behind).move).toBe(0);
    await workers[1].terminate();
    await expectUsable();
  });

  test('dispose rejects every call in hand, and a later one starts afresh', async () => {
    const { outcome } = await occupy(engine);
    const behind = engine.solve(winInOne).catch((error) => error);
    engine.dispose();
    expect([(await outcome).name, (await behind).name]).toEqual(['AbortError', 'AbortError']);
    await expectUsable();
  });

  test('a refusal keeps its code on the way out of the worker', async () => {
    const call = engine.solve(ConnectFour.create({ rows: 32, cols: 32 }), { nodes: 1000 });
    await expect(call).rejects.toMatchObject({ name: 'GameError', code: 'too-large' });
  });

  test('takes positions from either copy of the package, and behind a Proxy', async () => {
    const wrap = (value) =>
      typeof value === 'object' && value
        ? new Proxy(value, { get: (target, key, self) => wrap(Reflect.get(target, key, self)) })
        : value;
    for (const rules of [esmRules, cjsRules]) {
      expect((await wrap(engine).solve(wrap(rules.ConnectFour.fromNotation('1212127755')))).move).toBe(0);
    }
  });
});

test.each([
  ['module', "await import('@gridgames/connect-four')", "await import('@gridgames/connect-four/engine')"],
  ['commonjs', "require('@gridgames/connect-four')", "require('@gridgames/connect-four/engine')"],
])('a %s script waits for its answers, and exits without dispose', async (type, rules, engine) => {
  const script = `
    const { ConnectFour } = ${rules};
    const { createEngine, createBot } = ${engine};
    const game = ConnectFour.fromNotation('1212127755');
    createEngine({ memoryMb: 1 }).search(game, { timeMs: 600000 })
      .then(async ({ move }) => console.log(move, await createBot('hard')(game)));`;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [`--input-type=${type}`, '-e', script],
    {
      cwd: import.meta.dirname,
      env: { ...process.env, FORCE_COLOR: undefined },
    },
  );
  expect([stdout, stderr]).toEqual(['0 0\n', '']);
});

describe.each([true, false])('with worker: %s', (worker) => {
  const engine = esmEngine.createEngine({ worker, memoryMb: 2 });

  test('progress lists every move, best first, and ends with the answer', async () => {
    const reports = [];
    const answer = await engine.analyze(endless, {
      nodes: 100_000,
      onProgress: (moves) => reports.push(moves),
    });
    expect(reports.length).toBeGreaterThan(1);
    expect(reports.at(-1)).toEqual(answer);
    for (const moves of reports) {
      const scores = moves.map(({ score }) => score);
      expect(scores).toHaveLength(8);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    }
  });

  test('an error in a listener rejects the call and ends its search', async () => {
    const onProgress = () => {
      throw new Error('broken listener');
    };
    await expect(engine.solve(endless, { onProgress })).rejects.toThrow('broken listener');
    expect((await engine.solve(winInOne)).move).toBe(0);
  });

  test('a listener may call the engine', async () => {
    const game = randomGame(12, 5);
    let inner = null;
    const onProgress = () => {
      inner ??= engine.solve(winInOne);
    };
    const first = await engine.analyze(game, { timeMs: Infinity, onProgress });
    expect((await inner).move).toBe(0);
    expect(first[0].score).toBe((await engine.solve(game)).score);
  });
});

describe('refusals', () => {
  const engine = esmEngine.createEngine({ worker: false });

  test.each([
    { memoryMb: 0 },
    { memoryMb: '64' },
    { memoryMb: 1e6 },
    { worker: 'no' },
    { workers: 0 },
    { book: 0 },
    { memory: 64 },
  ])('the options %j', (options) => {
    expect(() => esmEngine.createEngine(options)).toThrow(
      expect.objectContaining({ code: 'invalid-options' }),
    );
  });

  test.each([
    { timeMs: -1 },
    { timeMs: NaN },
    { timeMs: '5' },
    { depth: 0 },
    { depth: 2.5 },
    { time: 5 },
    { nodes: 0 },
    { top: 2 },
    { signal: {} },
    { onProgress: 1 },
  ])('the limits %j', async (limits) => {
    await expect(engine.search(winInOne, limits)).rejects.toMatchObject({ code: 'invalid-options' });
  });

  test('a time limit on solve, which could not keep it', async () => {
    await expect(engine.solve(winInOne, { timeMs: 5 })).rejects.toMatchObject({ code: 'invalid-options' });
  });

  test('a finished game', async () => {
    await expect(engine.analyze(winInOne.play(0))).rejects.toMatchObject({ code: 'game-over' });
  });

  test.each([['4453'], [null], [{ game: 'othello', outcome: null }], [winInOne.toJSON()]])(
    'the position %j',
    async (position) => {
      await expect(engine.solve(position)).rejects.toMatchObject({ code: 'wrong-game' });
    },
  );
});
