// The server alone: online-server [--host ADDRESS] [--port N] [--clock 10+5] [--redis URL [--public-address HOST:PORT]]
import { parseArgs } from 'node:util';
import { parseTimeControl } from '@gridgames/session';
import { startServer } from './server';

try {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { host: text, port: text, clock: text, redis: text, 'public-address': text },
  });
  const { url, close } = await startServer({
    // To Node an empty host means every interface, which an unset shell variable must not bring about.
    host: values.host || undefined,
    port: values.port ? Number(values.port) : undefined,
    clock: values.clock === undefined ? undefined : parseTimeControl(values.clock),
    redis: values.redis,
    publicAddress: values['public-address'],
  });
  // Closing takes this process's rooms out of the list that the others share.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => close().finally(() => process.exit(0)));
  console.log(`Listening on ${url}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
