// Cuts a PGN file into its games' tags and move text. The format has no standard, so this goes by what programs write.

import { holdsData } from './lines';

export interface Section {
  readonly tags: [name: string, value: string][];
  /** Each comment or variation, with the length of `moves` where it stood. */
  readonly comments: [at: number, text: string][];
  moves: string;
  /** The result that closed the moves, if one did. */
  score?: string;
  /** The first text that is no tag, comment or move. */
  fault?: string;
}

const TOKEN = new RegExp(
  [
    // Programs leave quotes in a value unescaped, so only a quote before "]" ends it.
    /\[\s*(?<name>\w+)\s*"(?<value>(?:[^"\\\r\n]|\\.|"(?!\s*\])){0,100000})"\s*\]/,
    /\{(?<comment>[^{}]*)\}|^[ \t]*[;%](?<remark>.*)/,
    /(?<variation>\((?:[^()[\]]|\([^()[\]]*\))*\))/,
    /(?<score>(?<![\w/.])(?:\d{1,3} ?- ?\d{1,3}(?![\d.])|1\/2-1\/2)|\*)/,
    /(?<fault>[[{(].*)/,
    /(?<glyph>\$\d+|[!?]+)/,
    /[^\s[{($!?*]+|\S/,
  ]
    .map((part) => part.source)
    .join('|'),
  'gm',
);

/** The text from its first line with a tag, a comment or moves. Words alone are all kept, to be refused. */
function withoutTitles(text: string): string {
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (/[[{]/.test(line) || holdsData(line)) return text.slice(index);
  }
  return text;
}

export function* splitSections(text: string): Generator<Section> {
  let section: Section = { tags: [], comments: [], moves: '' };
  let names = new Set<string>();

  function* close() {
    if (section.tags.length > 0 || section.moves || section.fault) yield section;
    section = { tags: [], comments: [], moves: '' };
    names = new Set();
  }

  for (const match of withoutTitles(text).matchAll(TOKEN)) {
    const { name, value, comment, remark, variation, score, fault, glyph } = match.groups!;
    const aside = comment ?? remark ?? variation;
    if (name) {
      if (section.moves || names.has(name.toLowerCase())) yield* close();
      names.add(name.toLowerCase());
      section.tags.push([name, value!.replace(/\\(["\\])/g, '$1')]);
    } else if (aside !== undefined) {
      section.comments.push([section.moves.length, aside.replace(/\s+/g, ' ').trim()]);
    } else if (score) {
      section.score = score;
      yield* close();
    } else if (fault) {
      if (fault.startsWith('[') && section.moves) yield* close();
      section.fault ??= fault;
    } else if (!glyph) {
      section.moves += `${match[0]} `;
    }
  }
  yield* close();
}
