// The server alone: online-server [--host ADDRESS] [--port N]
import { parseArgs } from 'node:util';
import { startServer } from './server';

try {
  const { host, port } = parseArgs({
    options: { host: { type: 'string' }, port: { type: 'string' } },
  }).values;
  // To Node an empty host means every interface, which an unset shell variable must not bring about.
  const { url } = await startServer({ host: host || undefined, port: port ? Number(port) : undefined });
  console.log(`Listening on ${url}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
