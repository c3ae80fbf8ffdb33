import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildApp } from 'vite';
import { build } from 'vitepress';
import { findDeadLinks } from './dead-links';
import { writeManual } from './manual';
import { OUT, PAGES, ROOT, SITE } from './paths';
import { writeReference } from './reference';

rmSync(PAGES, { recursive: true, force: true });
mkdirSync(PAGES);
writeFileSync(join(PAGES, 'index.md'), `---\n${readFileSync(join(SITE, 'home.yml'), 'utf8')}---\n`);
cpSync(join(ROOT, 'apps/examples/page/icon.svg'), join(PAGES, 'public/icon.svg'));
// A page gets the first side bar whose key starts its address.
const sidebar = { '/reference': await writeReference(), '/': writeManual() };
writeFileSync(join(PAGES, 'sidebar.json'), JSON.stringify(sidebar));

await build(SITE);
await buildApp({
  root: join(ROOT, 'apps/examples/page'),
  logLevel: 'error',
  build: { outDir: join(OUT, 'play') },
});

const deadLinks = findDeadLinks(OUT);
if (deadLinks.length > 0) throw new Error(`Dead links:\n${deadLinks.join('\n')}`);
