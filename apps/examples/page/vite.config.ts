import { defineConfig } from 'vite';
import { retryImports } from './retry-imports.ts';

export default defineConfig({
  // Relative links let the built page be served from any folder of a site.
  base: './',
  // An engine carries its book or weights, and is already a chunk of its own.
  build: { outDir: '../dist/page', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  plugins: [retryImports()],
  server: { host: '127.0.0.1' },
});
