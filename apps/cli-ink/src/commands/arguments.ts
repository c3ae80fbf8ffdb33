import type { GameDefinition } from '@gridgames/core';
import { isGameError, type OptionSpec } from '@gridgames/core';
import { type Command, InvalidArgumentError, Option } from 'commander';

export function wholeNumber(min = 0, max = 1_000_000) {
  return (text: string): number => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** The range is for the rules to check. */
export function anyWholeNumber(text: string): number {
  if (/^\s*-?\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

/** An option that takes one of some words, in any letter case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).argParser((text) => {
    const word = text.trim().toLowerCase();
    if (choices.includes(word)) return word;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  });
}

function flagFor(spec: OptionSpec): Option {
  if (spec.kind === 'switch') return new Option(`--${spec.name}`, spec.label);
  const steps = spec.step ? ` in steps of ${spec.step}` : '';
  const help = `${spec.label}, from ${spec.min} to ${spec.max}${steps} (default: ${spec.default})`;
  return new Option(`--${spec.name} <n>`, help).argParser(anyWholeNumber);
}

export function addSizeOptions(command: Command, game: GameDefinition): void {
  for (const spec of game.options) command.addOption(flagFor(spec));
}

/** Runs `create`, and reports the options that it refuses as wrong usage. */
export function withUsageErrors<T>(command: Command, create: () => T): T {
  try {
    return create();
  } catch (error) {
    if (isGameError(error) && error.code === 'invalid-options') command.error(`error: ${error.message}`);
    throw error;
  }
}

/** The rules' options that a command's flags give, checked. */
export function rulesOptions(command: Command, game: GameDefinition): object {
  const names = game.options.map((spec) => spec.name);
  const given = Object.entries(command.opts()).filter(([name]) => names.includes(name));
  return withUsageErrors(
    command,
    () => game.rules.create({ ...game.presets, ...Object.fromEntries(given) }).options,
  );
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
