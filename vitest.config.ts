import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', '{packages,apps}/*/test/**/*.test.ts'],
    // Tests import the built packages; Node loads them as it does for a user, untransformed.
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
