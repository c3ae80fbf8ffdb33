// NBoard's parser throws on a key that it does not know and on a value that is not of its key's form, and it has no
// escapes. It skips comments, so all else is written as CO[tag:name=value] or CO[field:name=value].

/** The keys of a record's headings. */
export const HEADING_KEYS = { event: 'PC', date: 'DT', black: 'PB', white: 'PW' } as const;

/** Characters that end a value or a record, or that break a file of one game a line. */
const UNSAFE = /[\]\\\r\n]|(?<=\();|;(?=\))/g;
const NUMBER = /[-+]?\d+(?:\.\d+)?/.source;
const TIME = /\d{1,4}(?::\d\d?){0,2}/.source;
const CLOCK = new RegExp(`^${TIME}(?:/${TIME}|/(?:${TIME})?/${TIME})?$`);
/** What may follow a move: "/evaluation/seconds". */
export const MOVE_NOTE = new RegExp(`^(?:/${NUMBER}|/(?:${NUMBER})?/${NUMBER})?$`);
/** The komi's KB, KW and KM are not here: NBoard knows them, but fails on every game that has them. */
const FORMS = new Map([
  ['RB', new RegExp(`^${NUMBER}$`)],
  ['RW', new RegExp(`^${NUMBER}$`)],
  ['TI', CLOCK],
  ['TB', CLOCK],
  ['TW', CLOCK],
  ['CO', /^(?!tag:|field:)/],
]);

/** A text with spaces for what no value may have. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, ' ');
}

function encode(text: string): string {
  return text.replaceAll('%', '%25').replace(UNSAFE, encodeURIComponent);
}

function decode(text: string): string {
  return text.replace(/%[0-7][\dA-F]/g, decodeURIComponent);
}

/** A `field` is a part of the record, and not one of its tags. */
export function writeComment(kind: 'tag' | 'field', name: string, value: string): string {
  return `CO[${kind}:${encode(name).replaceAll('=', '%3D')}=${encode(value)}]`;
}

export function writeTag(name: string, value: string): string {
  const hasOwnKey = FORMS.get(name)?.test(value) && safeText(value) === value;
  return hasOwnKey ? `${name}[${value}]` : writeComment('tag', name, value);
}

/** What {@link writeComment} wrote, or an earlier release wrote as XT[name=value]; null for any other property. */
export function readComment(key: string, text: string): { kind: string; name: string; value: string } | null {
  const [, kind, name, value] =
    (key === 'CO' ? /^(tag|field):([^=]*)=(.*)$/s : /^()([^=]*)=(.*)$/s).exec(text) ?? [];
  if (value === undefined || (key !== 'CO' && key !== 'XT')) return null;
  return { kind: kind || 'tag', name: decode(name!), value: kind ? decode(value) : value };
}
