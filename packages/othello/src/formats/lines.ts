/** The lines of a text, one at a time, whatever ends them. */
export function* linesOf(text: string): Generator<string> {
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) yield line!;
}

/** Blanks the first line that has text, if it is a title above the data. The lines keep their numbers. */
export function* withoutTitle(lines: Iterable<string>, isData: (line: string) => boolean): Generator<string> {
  let title: string | null = null;
  let blanksAfterTitle = 0;
  let hasBegun = false;
  for (const line of lines) {
    const isBlank = line.trim() === '';
    if (title !== null && isBlank) blanksAfterTitle++;
    else if (!hasBegun && !isBlank && !isData(line)) title = line;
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

/** A line less its comment, which starts with `%` or `#`. */
export function withoutComment(line: string): string {
  return line.split(/[%#]/, 1)[0]!.trim();
}
