import { Listeners } from '@gridgames/core';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

test('one function can hold two subscriptions, and each ends by itself', () => {
  const listeners = new Listeners();
  const { subscribe } = listeners;
  const listener = vi.fn();
  const [stopFirst] = [subscribe(listener), subscribe(listener)];
  listeners.notify();
  expect(listener).toHaveBeenCalledTimes(2);
  stopFirst();
  listeners.notify();
  expect(listener).toHaveBeenCalledTimes(3);
  listeners.clear();
  listeners.notify();
  expect(listener).toHaveBeenCalledTimes(3);
});

test('a listener that is removed or added during a notice does not get it', () => {
  const listeners = new Listeners();
  const seen = [];
  listeners.subscribe(() => {
    stopSecond();
    listeners.subscribe(() => seen.push('late'));
  });
  const stopSecond = listeners.subscribe(() => seen.push('second'));
  listeners.subscribe(() => seen.push('third'));
  listeners.notify();
  expect(seen).toEqual(['third']);
});

test("a listener's error is reported later, and the others are still called", () => {
  const later = vi.spyOn(globalThis, 'queueMicrotask').mockImplementation(() => {});
  const listeners = new Listeners();
  const second = vi.fn();
  listeners.subscribe(() => {
    throw new Error('A broken view');
  });
  listeners.subscribe(second);
  listeners.notify();
  expect(second).toHaveBeenCalledOnce();
  expect(later.mock.calls[0][0]).toThrow('A broken view');
});

test('anything but a function is refused at once', () => {
  expect(() => new Listeners().subscribe(undefined)).toThrow('A listener must be a function, not undefined.');
});
