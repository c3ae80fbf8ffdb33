import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

/** Starts a program, which is stopped when the test ends. */
export function start(program, args) {
  const child = spawn(program, args, { cwd: new URL('..', import.meta.url) });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const says = (pattern) => vi.waitUntil(() => output.match(pattern), { timeout: 50_000 });
  return { child, says, closed: once(child, 'close') };
}

export const run = (script, ...args) =>
  start('node', ['--import', 'tsx', `src/online/${script}.ts`, ...args]);

/** The first half of joining, as from a client whose network fails before the second. */
export async function reserveAndVanish(url, game) {
  const response = await fetch(`${url.replace('ws', 'http')}/matchmake/joinOrCreate/${game}`, {
    method: 'POST',
    body: '{}',
  });
  expect(await response.json()).toHaveProperty('sessionId');
}

/** Waits until each has an opponent, and gives them with player 1 first. */
export async function untilPaired(seats) {
  for (const seat of seats) await seat.until(({ rival }) => rival === 'present');
  return seats.toSorted((a, b) => a.view.you - b.view.you);
}
