// The layers of the repository, and the rule that no two folders import each other.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';

const SCOPE = '@gridgames/';
const GAME_LAYER = ['core', 'engine-kit'];
/** What each package's source may import of the others. One that is not listed is a game; an app may import any library. */
const LAYERS = {
  core: [],
  'engine-kit': ['core'],
  session: ['core'],
  react: ['core', 'session'],
  tooling: ['core'],
};
/** These run anywhere, so they import nothing from outside the repository but what is listed. */
const THIRD_PARTIES = { core: [], session: [], react: ['react'] };

const packageOf = (path) => path.split('/').slice(0, 2).join('/');

function resolve(file, specifier, sources) {
  const base = posix.join(posix.dirname(file), specifier).replace(/\.js$/, '');
  return (
    [base, `${base}.ts`, `${base}.tsx`, `${base}/index.ts`, `${base}/index.tsx`].find(
      (path) => path in sources,
    ) ?? base
  );
}

/** Why the source of a package may not import this, if it may not. */
function layerError(file, specifier, target) {
  const [kind, name, folder, ...inside] = file.split('/');
  if (target && packageOf(target) !== packageOf(file) && !file.endsWith('.config.ts'))
    return 'another package is imported by its name';
  if (kind === 'apps') return undefined;
  if (/^@gridgames\/(cli|examples)\b/.test(specifier)) return 'a package imports no app';
  if (folder !== 'src') return undefined;

  const isRules = !(name in LAYERS) && inside.length === 1;
  if (isRules && (target?.includes('/src/engine/') || specifier.startsWith(`${SCOPE}engine-kit`)))
    return 'the rules import no engine';
  if (target) return undefined;
  if (specifier.startsWith(SCOPE)) {
    const allowed = LAYERS[name] ?? GAME_LAYER;
    return allowed.includes(specifier.split('/')[1])
      ? undefined
      : `${name} may import only ${allowed.join(', ') || 'itself'}`;
  }
  const isAllowed = THIRD_PARTIES[name]?.includes(specifier.split('/')[0]) ?? true;
  return isAllowed
    ? undefined
    : `${name} imports nothing of ${isBuiltin(specifier) ? 'Node' : 'other libraries'}`;
}

/** The two children of their deepest common folder that hold these files. A folder's name ends with a slash. */
function siblingsOf(file, target) {
  const [from, to] = [file, target].map((path) => path.split(/(?<=\/)/));
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join(''));
}

/** The shortest ring of imports through a node, as the imports that make it. */
function ringThrough(start, edges) {
  const ways = new Map([[start, []]]);
  for (const [node, way] of ways) {
    for (const [next, example] of edges.get(node) ?? []) {
      if (next === start) return [...way, example];
      if (!ways.has(next)) ways.set(next, [...way, example]);
    }
  }
  return undefined;
}

/**
 * What breaks the rules in these sources, given by their paths from the root. Imports of types and dynamic imports count.
 * Within each folder, the subfolders and the loose files must form no ring that passes through a subfolder.
 */
export function importErrors(sources) {
  const errors = [];
  const edges = new Map();
  for (const [file, text] of Object.entries(sources)) {
    for (const { fileName: specifier } of ts.preProcessFile(text, true, true).importedFiles) {
      const target = specifier.startsWith('.') ? resolve(file, specifier, sources) : undefined;
      const error = layerError(file, specifier, target);
      if (error) errors.push(`${file} imports ${specifier}, but ${error}.`);
      if (!target || target === file || packageOf(target) !== packageOf(file)) continue;
      const [from, to] = siblingsOf(file, target);
      edges.set(from, (edges.get(from) ?? new Map()).set(to, `${file} imports ${specifier}`));
    }
  }
  for (const folder of [...edges.keys()].filter((node) => node.endsWith('/'))) {
    const ring = ringThrough(folder, edges);
    if (ring) errors.push(`${folder} is in a ring: ${ring.join('; ')}.`);
  }
  return errors;
}
