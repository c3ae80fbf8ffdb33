import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { DefaultTheme } from 'vitepress';
import { SECTIONS } from './contents';
import { PAGES, ROOT } from './paths';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

function pageOf(file: string): string {
  if (file === 'README.md') return 'overview';
  if (!file.endsWith('/README.md')) return posix.basename(file, '.md').toLowerCase();
  const { name } = JSON.parse(read(posix.join(file, '../package.json')));
  return posix.basename(name);
}

/** Copies a picture, or makes a page of a source file, which a browser would otherwise download. Returns its address. */
function include(file: string): string {
  if (file.endsWith('.md')) return `${pageOf(file)}.md`;
  const name = file.replace(/\//g, '-');
  if (/\.(svg|png)$/.test(file)) {
    cpSync(join(ROOT, file), join(PAGES, name));
    return name;
  }
  const page = `source-${name.replace(/\./g, '-')}.md`;
  const settings = '---\nsearch: false\naside: false\nprev: false\nnext: false\n---';
  const code = `\`\`\`\`${posix.extname(file).slice(1)}\n${read(file)}\`\`\`\``;
  writeFileSync(join(PAGES, page), `${settings}\n\n# ${posix.basename(file)}\n\n\`${file}\`\n\n${code}\n`);
  return page;
}

/** A file's text, with its links to the repository and to our packages on npm turned into links within the site. */
function withSiteLinks(file: string): string {
  return read(file)
    .replace(/^```[\s\S]*?^```|`[^`\n]*`|\]\((?!\w+:)([^)#\s]+)/gm, (code, link: string | undefined) => {
      if (link === undefined) return code;
      const target = posix.join(file, '..', link);
      if (!existsSync(join(ROOT, target))) throw new Error(`${file} links to ${link}, which does not exist.`);
      return `](./${include(target)}`;
    })
    .replace(/https:\/\/www\.npmjs\.com\/package\/@gridgames\/([\w-]+)/g, './$1.md');
}

/** Writes a page for each Markdown file of the repository, and returns their side bar. */
export function writeManual(): DefaultTheme.SidebarItem[] {
  const listed = Object.values(SECTIONS).flat();
  const unlisted = readdirSync(join(ROOT, 'docs'))
    .map((name) => `docs/${name}`)
    .filter((file) => file.endsWith('.md') && !listed.includes(file));

  return Object.entries(SECTIONS).map(([section, files]) => ({
    text: section,
    collapsed: false,
    items: [...files, ...(section === 'Manual' ? unlisted : [])].map((file) => {
      const text = withSiteLinks(file);
      writeFileSync(join(PAGES, `${pageOf(file)}.md`), text);
      const title = file === 'README.md' ? 'What is gridgames?' : text.match(/^# (.*)/)?.[1];
      if (!title) throw new Error(`${file} must begin with a title.`);
      return { text: title, link: `/${pageOf(file)}` };
    }),
  }));
}
