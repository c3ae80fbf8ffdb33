import { defineConfig } from 'vite';
import { retryImports } from './retry-imports.ts';

export default defineConfig({
  // Relative links let the built page be served from any folder of a site.
  base: './',
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // An engine carries its book or weights, and is already a chunk of its own.
    chunkSizeWarningLimit: 1000,
    // "use client" is for frameworks with server components, and means nothing here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  plugins: [retryImports()],
  server: { host: '127.0.0.1' },
});
