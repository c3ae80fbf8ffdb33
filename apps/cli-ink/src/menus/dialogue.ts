import { describeValue } from '@gridgames/core';

export interface Choice<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  readonly about?: string;
  /** A first choice that comes and goes is number 0, so that the others keep theirs. */
  readonly isZero?: boolean;
}

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** The value of the choice to offer first. */
  readonly preselected?: string;
  /** Why the last answer would not do. */
  readonly warning?: string;
}

/** Yields questions and is given the answers, so that the screens and the line mode ask the same things. */
export type Dialogue<Result> = Generator<Question, Result, string>;

const normalize = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function numberOf(choices: readonly Choice[], index: number): number {
  return choices[0]?.isZero ? index : index + 1;
}

/** The choice that an answer means: by its number, its name, or the start of only one name. */
export function findChoice<C extends Choice>(choices: readonly C[], answer: string): C | undefined {
  if (/^\s*\d+\.?\s*$/.test(answer)) return choices[Number(answer) - numberOf(choices, 0)];
  const typed = normalize(answer);
  const matches = choices.filter(({ value, label }) =>
    [value, label].some((name) => normalize(name).startsWith(typed)),
  );
  return typed && matches.length === 1 ? matches[0] : undefined;
}

export function* choose<Value extends string>(
  prompt: string,
  choices: readonly Choice<Value>[],
  preselected?: Value,
): Dialogue<Value> {
  for (let warning: string | undefined; ; ) {
    const answer = yield { prompt, choices, preselected, warning };
    const choice = findChoice(choices, answer);
    if (choice) return choice.value;
    warning = `${describeValue(answer.trim())} names no single choice; type ${numberOf(choices, 0)} to ${numberOf(choices, choices.length - 1)}.`;
  }
}
