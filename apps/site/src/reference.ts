// The API reference: TypeDoc reads and checks the packages, and each entry becomes one page.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, type DeclarationReflection, ReflectionKind } from 'typedoc';
import type { DefaultTheme } from 'vitepress';
import { PACKAGES } from './contents';
import { commentText, declarationText, linkTo, pageOf, summaryOf } from './declarations';
import { PAGES, ROOT } from './paths';

type Package = (typeof PACKAGES)[number];

async function readEntries(): Promise<DeclarationReflection[]> {
  const app = await Application.bootstrap({ options: join(ROOT, 'typedoc.json') });
  const project = await app.convert();
  if (project) app.validate(project);
  if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) {
    throw new Error('TypeDoc found the errors above.');
  }
  return project.children!;
}

const isIn = ({ name }: Package, entry: DeclarationReflection) => `${entry.name}/`.startsWith(`${name}/`);
const originalOf = (name: DeclarationReflection) =>
  name.isReference() ? name.getTargetReflectionDeep() : name;

function everydayTable(pkg: Package, entries: DeclarationReflection[]): string {
  const rows = pkg.everyday.map((name) => {
    const found = entries.flatMap((entry) => entry.children!).findLast((child) => child.name === name);
    if (!found) throw new Error(`contents.ts lists ${name}, which ${pkg.name} does not export.`);
    const entry = found.parent!.name.replace(pkg.name, '.');
    const from = entry === '.' ? '' : `<br><small>from \`${entry}\`</small>`;
    return `| ${linkTo(originalOf(found))}${from} | ${summaryOf(originalOf(found))} |`;
  });
  return ['| Name | What it is |', '| --- | --- |', ...rows].join('\n');
}

/** An entry's own names under their headings, in the order of the page. `shared` is what other entries export again. */
function groupsOf(pkg: Package, entry: DeclarationReflection, shared: Set<string>): Record<string, string[]> {
  const own = new Set(entry.children!.filter((child) => !child.isReference()).map(({ name }) => name));
  const everyday = pkg.everyday.filter((name) => own.has(name));
  const rest = [...own].filter((name) => !everyday.includes(name)).sort((a, b) => a.localeCompare(b));
  const forAuthors = (name: string) => pkg.name === '@gridgames/core' && !shared.has(name);
  const isValue = (name: string) =>
    entry.children!.some(
      (child) => child.name === name && child.kindOf(ReflectionKind.Function | ReflectionKind.Variable),
    );
  return {
    'Everyday names': everyday,
    'Functions and constants': rest.filter((name) => !forAuthors(name) && isValue(name)),
    'Classes and types': rest.filter((name) => !forAuthors(name) && !isValue(name)),
    'For authors of games': rest.filter(forAuthors),
  };
}

function entryPage(
  pkg: Package,
  entry: DeclarationReflection,
  entries: DeclarationReflection[],
  shared: Set<string>,
) {
  const parts = [`# ${entry.name}`, commentText(entry)];
  if (entry.name === pkg.name) parts.push('## At a glance', everydayTable(pkg, entries));
  for (const [heading, names] of Object.entries(groupsOf(pkg, entry, shared))) {
    if (names.length > 0) parts.push(`## ${heading}`);
    for (const name of names) {
      const declarations = entry.children!.filter((child) => child.name === name);
      parts.push(declarationText(declarations, { withInherited: pkg.everyday.includes(name) }));
    }
  }
  const again = entry.children!.filter((child) => child.isReference()).map(originalOf);
  if (again.length > 0) parts.push('## Also exported here', again.map(linkTo).join(', '));
  return parts.join('\n\n');
}

/** Writes the reference's pages, and returns their side bar. A public name without a doc comment is an error. */
export async function writeReference(): Promise<DefaultTheme.SidebarItem[]> {
  const all = await readEntries();
  const stray = all.find((entry) => !PACKAGES.some((pkg) => isIn(pkg, entry)));
  if (stray) throw new Error(`contents.ts must list the package of ${stray.name}.`);
  const shared = new Set(
    all.flatMap((entry) => entry.children!.filter((child) => child.isReference()).map(({ name }) => name)),
  );

  const overview = [
    '---\nsearch: false\n---',
    '# API reference',
    'These are the names that most programs need. Each entry has a page with all of its names.',
  ];
  const sections = PACKAGES.map((pkg) => {
    const entries = all.filter((entry) => isIn(pkg, entry)).sort((a, b) => a.name.localeCompare(b.name));
    overview.push(`## ${pkg.title}`, linkTo(entries[0]!), everydayTable(pkg, entries));
    const items = entries.map((entry) => {
      const page = `---\noutline: [2, 3]\n---\n\n${entryPage(pkg, entry, entries, shared)}\n`;
      writeFileSync(join(PAGES, `${pageOf(entry)}.md`), page);
      return { text: entry.name.replace('@gridgames/', ''), link: `/${pageOf(entry)}` };
    });
    return { text: pkg.title, collapsed: true, items };
  });
  writeFileSync(join(PAGES, 'reference.md'), `${overview.join('\n\n')}\n`);
  return [{ text: 'Everyday names', link: '/reference' }, ...sections];
}
