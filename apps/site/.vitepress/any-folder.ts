// VitePress fixes a site's address at build time. These make the one build work from any folder of any host: it is
// built under a stand-in base, which becomes "./" in the HTML and the real folder in the browser.
import type { Plugin, UserConfig } from 'vitepress';

const BASE = '/stand-in-base/';
const REAL_BASE = 'window.__VP_SITE_DATA__.base';

const realBase: Plugin = {
  name: 'real-base',
  enforce: 'pre',
  transform(code, id, options) {
    if (options?.ssr) return null;
    if (id.startsWith('/@localSearchIndex') && code.includes(BASE)) {
      return `${code}.replaceAll('${BASE}', ${REAL_BASE})`;
    }
    return id.includes('/vitepress/') ? code.replaceAll('import.meta.env.BASE_URL', REAL_BASE) : null;
  },
};

export const anyFolder: UserConfig = {
  base: BASE,
  vite: {
    plugins: [realBase],
    experimental: { renderBuiltUrl: (_, { ssr }) => (ssr ? undefined : { relative: true }) },
  },
  transformHtml: (html) =>
    html
      .replaceAll(BASE, './')
      .replace('</body>', `<script>${REAL_BASE} = new URL('.', location).pathname</script></body>`),
};
