import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitepress';
import { OUT, PAGES } from '../src/paths';
import { anyFolder } from './any-folder';
import { search } from './search';

export default defineConfig({
  extends: anyFolder,
  title: 'gridgames',
  description: 'Connect Four, tic-tac-toe, gomoku, renju, Othello and Tetris as TypeScript libraries',
  lang: 'en-GB',
  head: [['link', { rel: 'icon', href: './icon.svg' }]],
  srcDir: PAGES,
  outDir: OUT,
  cacheDir: '.cache',
  // The build checks every link afterwards, when the page under play/ is there too.
  ignoreDeadLinks: true,
  markdown: {
    // GitHub's rule, so that one link to a heading works in the repository and here.
    anchor: {
      slugify: (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replace(/ /g, '-'),
    },
  },
  vite: {
    build: {
      // The front page's engine carries its opening book, and is fetched at the first move.
      chunkSizeWarningLimit: 1500,
      // React's 'use client' means nothing here.
      rollupOptions: {
        onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
      },
    },
  },
  themeConfig: {
    logo: '/icon.svg',
    nav: [
      { text: 'Guide', link: '/getting-started', activeMatch: '^/(?!reference|$)' },
      { text: 'Reference', link: '/reference', activeMatch: '^/reference' },
      { text: 'Play', link: '/play/', target: '_self' },
    ],
    sidebar: JSON.parse(readFileSync(join(PAGES, 'sidebar.json'), 'utf8')),
    search: { provider: 'local', options: search },
    footer: {
      message:
        'MIT licence. Not affiliated with the owners of the Connect Four, Othello or Tetris trademarks.',
    },
  },
});
