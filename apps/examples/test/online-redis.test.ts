import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, test } from 'vitest';
import { Seat } from '../src/online/seat';
import { reserveAndVanish, run, start, untilPaired } from './online-support';

const hasRedis = !spawnSync('redis-server', ['--version']).error;

async function startRedis(...args) {
  // Redis cannot choose a port itself.
  const placeholder = createServer().listen(0, '127.0.0.1');
  await once(placeholder, 'listening');
  const { port } = placeholder.address();
  await once(placeholder.close(), 'close');
  const redis = start('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...args]);
  await redis.says(/Ready to accept connections/i);
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

async function serve(redis) {
  const server = run('serve', '--port', '0', '--redis', redis.url);
  const [url] = await server.says(/ws:\S+/);
  return { ...server, url };
}

const roomOf = (seat) => seat.token.split(':')[0];

describe.skipIf(!hasRedis)('with --redis (skipped without redis-server on the PATH)', () => {
  test('two processes share their matchmaking, and one goes on without the other', async () => {
    const redis = await startRedis();
    const [a, b] = await Promise.all([serve(redis), serve(redis)]);

    const x = await Seat.join(a.url, 'tictactoe');
    let o = await Seat.join(b.url, 'tictactoe');
    expect(await x.play('b2')).toBeNull();
    for (const { url } of [a, b]) {
      await o.drop();
      await x.until(({ rival }) => rival === 'away');
      o = await Seat.rejoin(url, o.token);
      await x.until(({ rival }) => rival === 'present');
    }
    expect(await o.play('a1')).toBeNull();
    expect(o.position.toNotation()).toBe('b2 a1');

    await reserveAndVanish(a.url, 'othello');
    const [black] = await untilPaired([await Seat.join(b.url, 'othello'), await Seat.join(a.url, 'othello')]);
    expect(await black.play('f5')).toBeNull();

    const crowd = await Promise.all(
      Array.from({ length: 8 }, (_, index) => Seat.join([a, b][index % 2].url, 'connect-four')),
    );
    expect(new Set((await untilPaired(crowd)).map(roomOf)).size).toBe(4);

    a.child.kill();
    expect(await a.closed).toEqual([0, null]);
    expect([x, o, ...crowd].map((seat) => seat.view.outcome)).toEqual(Array(10).fill(null));
    const late = await untilPaired([await Seat.join(b.url, 'gomoku'), await Seat.join(b.url, 'gomoku')]);
    expect(await late[0].play('h8')).toBeNull();
  });

  test('a Redis that refuses, or is not there, is reported without its password', async () => {
    const redis = await startRedis('--requirepass', 'right');
    const attempt = async (pattern) => {
      const server = run('serve', '--port', '0', '--redis', redis.url.replace('//', '//:mistaken@'));
      expect(await server.closed).toEqual([1, null]);
      expect((await server.says(pattern)).input).not.toContain('mistaken');
    };
    await attempt(/^Could not use Redis at 127\.0\.0\.1:\d+: WRONGPASS/);
    redis.child.kill();
    await redis.closed;
    await attempt(/^Could not use Redis at 127\.0\.0\.1:\d+: connect ECONNREFUSED/);
  });
});

test('an empty --redis is refused', async () => {
  const server = run('serve', '--port', '0', '--redis', '');
  await server.says(/^--redis takes a URL/);
  expect(await server.closed).toEqual([1, null]);
});
