import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built pages' links to a file or a heading that is not there. VitePress's own check does not look at headings. */
export function findDeadLinks(folder: string): string[] {
  const pages = new Map(
    readdirSync(folder)
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
  );
  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<a [^>]*href="(?!\w+:)(?:\.\/)?([^"#]*)#?([^"]*)"/g)]
      .filter(([, file, id]) =>
        id ? !pages.get(file || page)?.includes(` id="${id}"`) : !existsSync(join(folder, file!)),
      )
      .map(([, file, id]) => `${page} links to ${file}${id && `#${id}`}`),
  );
}
