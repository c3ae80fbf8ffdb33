import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    // Tests import the built packages; Node loads them as it does for a user, untransformed.
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ['packages/tooling/src/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
