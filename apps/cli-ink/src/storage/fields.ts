import { checkChoice, GameError } from '@gridgames/core';

export function flagField(name: string, value: unknown): boolean {
  return checkChoice(name, value, [true, false], 'malformed');
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError('malformed', 'It is not whole JSON.');
  }
}
