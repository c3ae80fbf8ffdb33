import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pool } from '../src/host/pool';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

/** A pool whose runners do nothing until a test finishes their jobs. */
function fakePool(size) {
  const runners = [];
  const pool = new Pool(() => {
    const runner = {
      job: null,
      started: [],
      isDisposed: false,
      clear: vi.fn(),
      start(job) {
        expect([runner.job, runner.isDisposed]).toEqual([null, false]);
        runner.job = job;
        runner.started.push(job.request);
      },
      cancel() {
        runner.job = null;
      },
      dispose() {
        runner.isDisposed = true;
      },
      async end(how, value) {
        const { job } = runner;
        runner.job = null;
        job[how](value ?? `answer to ${job.request}`);
        await Promise.resolve();
      },
    };
    runners.push(runner);
    return runner;
  }, size);
  const run = (request, options = {}) => pool.run(request, options).catch((error) => ({ error }));
  return { pool, runners, run };
}

test('a long call holds up no other while a runner is free, and the rest go in order', async () => {
  const { runners, run } = fakePool(2);
  const calls = ['long', 'a', 'b', 'c'].map((request) => run(request));
  for (let count = 0; count < 3; count++) await runners[1].end('onDone');
  expect(await Promise.all(calls.slice(1))).toEqual(['answer to a', 'answer to b', 'answer to c']);
  expect(runners.map(({ started }) => started)).toEqual([['long'], ['a', 'b', 'c']]);
});

test('a call that waits is not answered, however long it waits', async () => {
  const { runners, run } = fakePool(1);
  run('long');
  const settled = vi.fn();
  run('waiting').then(settled);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect([settled.mock.calls, runners[0].isDisposed]).toEqual([[], false]);
});

test('calls made one after another keep to the runner that was used last', async () => {
  const { runners, run } = fakePool(4);
  run('a');
  run('b');
  await runners[0].end('onDone');
  await runners[1].end('onDone');
  for (const request of ['c', 'd']) {
    run(request);
    await runners[1].end('onDone');
  }
  expect(runners.map(({ started }) => started)).toEqual([['a'], ['b', 'c', 'd']]);
});

test('an abort keeps the runner for the next call, and starts none that was aborted with it', async () => {
  const { runners, run } = fakePool(1);
  const controllers = [new AbortController(), new AbortController()];
  const aborted = controllers.map(({ signal }, index) => run(`aborted ${index}`, { signal }));
  run('next');
  for (const controller of controllers) controller.abort('enough');
  expect(await Promise.all(aborted)).toEqual([{ error: 'enough' }, { error: 'enough' }]);
  expect(runners).toMatchObject([{ started: ['aborted 0', 'next'], isDisposed: false }]);
});

test('a failure, or a listener that throws, rejects that call alone', async () => {
  const { runners, run } = fakePool(1);
  const onProgress = () => {
    throw 'broken listener';
  };
  const calls = [run('a'), run('b', { onProgress }), run('c')];
  await runners[0].end('onError', 'dead');
  runners[0].job.onProgress('so far');
  await Promise.resolve();
  await runners[0].end('onDone');
  expect(await Promise.all(calls)).toEqual([{ error: 'dead' }, { error: 'broken listener' }, 'answer to c']);
});

test('a runner is freed within a minute of its last call, while one in use is kept', async () => {
  const { runners, run } = fakePool(2);
  run('a');
  run('b');
  await runners[0].end('onDone');
  await runners[1].end('onDone');
  for (let seconds = 0; seconds < 60; seconds += 10) {
    run('again');
    await runners[1].end('onDone');
    vi.advanceTimersByTime(10_000);
  }
  expect(runners.map(({ isDisposed }) => isDisposed)).toEqual([true, false]);
  vi.advanceTimersByTime(50_000);
  expect([runners[1].isDisposed, vi.getTimerCount()]).toEqual([true, 0]);
  run('later');
  expect(runners[2].started).toEqual(['later']);
});

test('clear reaches every runner, and dispose rejects every call and leaves no timer', async () => {
  const { pool, runners, run } = fakePool(2);
  const calls = ['a', 'b', 'c'].map((request) => run(request));
  pool.clear();
  pool.dispose();
  expect((await Promise.all(calls)).map(({ error }) => error.name)).toEqual(Array(3).fill('AbortError'));
  expect(runners.map(({ clear, isDisposed }) => [clear.mock.calls.length, isDisposed])).toEqual([
    [1, true],
    [1, true],
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a request that is still loading keeps its place, and can fail or be aborted there', async () => {
  const { runners, run } = fakePool(1);
  const controller = new AbortController();
  let finishLoading = null;
  const calls = [
    run(new Promise(() => {}), { signal: controller.signal }),
    run(Promise.reject('offline')),
    run(new Promise((resolve) => (finishLoading = resolve))),
    run('last'),
  ];
  controller.abort('enough');
  expect(await Promise.all(calls.slice(0, 2))).toEqual([{ error: 'enough' }, { error: 'offline' }]);
  expect(runners).toEqual([]);
  finishLoading('loaded');
  await vi.advanceTimersByTimeAsync(0);
  await runners[0].end('onDone');
  expect(runners[0].started).toEqual(['loaded', 'last']);
});
