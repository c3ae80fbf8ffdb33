import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    // Tests import the built packages; Node loads them as it does for a user, untransformed.
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ['packages/tooling/src/seed-properties.ts'],
    // One more than the cores, since the tests of terminals and pages spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // These limits only catch a hang. The default for a poll, one second, would make it a test of the machine's load.
    expect: { poll: { timeout: 30_000 } },
  },
});
