import { looksLikeBoard } from './board-line';

/** The lines of a text, one at a time, whatever ends them. */
export function* linesOf(text: string): Generator<string> {
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) yield line!;
}

/** Whether a line has moves or a board anywhere in it. Such a line is data, however damaged, and never a title. */
export function holdsData(line: string): boolean {
  return /^[\s"]*(\d+\s*[.)]+\s*)?[a-p]\d|[a-p]\d\d?[\s,-]?[a-p]\d|([-.]+[xo*]|[xo*]+[-.])[-.xo*]{10}|[xo*]{12}/i.test(
    line.slice(0, 400),
  );
}

/** Blanks the first line that has text, if it is a title above the data. The lines keep their numbers. */
export function* withoutTitle(lines: Iterable<string>): Generator<string> {
  let title: string | null = null;
  let blanksAfterTitle = 0;
  let hasBegun = false;
  for (const line of lines) {
    const isBlank = withoutComment(line) === '';
    if (title !== null && isBlank) blanksAfterTitle++;
    else if (!hasBegun && !isBlank && !holdsData(line) && !looksLikeBoard(line)) title = line;
    else {
      if (title !== null) for (let left = blanksAfterTitle; left >= 0; left--) yield '';
      title = null;
      yield line;
    }
    hasBegun ||= !isBlank;
  }
  // With nothing under it, it was meant as data.
  if (title !== null) yield title;
}

/** A line less its comment, which starts with `%` or `#`, and a spreadsheet's quotes and empty cells. */
export function withoutComment(line: string): string {
  const text = line.split(/[%#]/, 1)[0]!.replaceAll('"', '').trim();
  return /[^\s,;]/.test(text) ? text : '';
}
