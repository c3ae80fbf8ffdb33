import { checkChoice, describeValue, GameError } from '@gridgames/core';

export function textField(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new GameError('malformed', `${name} must be text, not ${describeValue(value)}.`);
}

export function flagField(name: string, value: unknown): boolean {
  return checkChoice(name, value, [true, false], 'malformed');
}

export function timeField(name: string, value: unknown): string {
  const time = Date.parse(textField(name, value));
  if (Number.isNaN(time))
    throw new GameError('malformed', `${name} must be a date, not ${describeValue(value)}.`);
  return new Date(time).toISOString();
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError('malformed', 'It is not whole JSON.');
  }
}
