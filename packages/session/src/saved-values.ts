// The plain values of a stored record, which may have been damaged.
import { describeValue, GameError } from '@gridgames/core';

export function readText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new GameError('malformed', `${name} must be text, not ${describeValue(value)}.`);
}

export function readList<Item>(name: string, value: unknown, read: (item: unknown) => Item): Item[] {
  if (Array.isArray(value)) return value.map(read);
  throw new GameError('malformed', `${name} must be a list, not ${describeValue(value)}.`);
}
