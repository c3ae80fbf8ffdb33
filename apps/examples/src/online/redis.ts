import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

/** What a Colyseus server needs to share its matchmaking with every other that uses this Redis. */
export async function connectToRedis(url: string) {
  // The URL is never repeated in a message, since it may hold a password.
  if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url))
    throw new Error('--redis takes a URL such as redis://127.0.0.1:6379.');
  // Colyseus's own clients would try again for ever, so one of ours first finds out whether anything is there.
  const probe = new Redis(url, { retryStrategy: () => null });
  try {
    await new Promise((resolve, reject) =>
      probe
        .on('ready', resolve)
        .on('error', reject)
        .on('end', () => reject(new Error('It closed the connection.'))),
    );
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Could not use Redis at ${new URL(url).host}: ${message || code}`);
  } finally {
    probe.disconnect();
  }
  return { presence: new RedisPresence(url), driver: new RedisDriver(url) };
}
