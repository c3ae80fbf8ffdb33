import { defineConfig } from 'tsup';
import { thirdPartyNotices } from './build/third-party-notices';

// Ink and React are bundled, since loading their hundreds of files takes a second. The games stay dependencies.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    'arena-worker': 'src/commands/arena/worker.ts',
    'arena-host': 'src/commands/arena/host.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  minify: true,
  env: { NODE_ENV: 'production', DEV: 'false' },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  esbuildPlugins: [thirdPartyNotices],
  esbuildOptions(options) {
    // Where CI is set Ink holds its frames back, even on a terminal; and it needs no developer tools.
    options.alias = { 'is-in-ci': './build/false.ts', 'react-devtools-core': './build/false.ts' };
  },
});
