import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SITE = fileURLToPath(new URL('..', import.meta.url));
export const ROOT = join(SITE, '../..');
/** The Markdown that VitePress reads. Every page is directly in it, so one relative link works from all of them. */
export const PAGES = join(SITE, 'generated');
export const OUT = join(ROOT, 'docs/site');
