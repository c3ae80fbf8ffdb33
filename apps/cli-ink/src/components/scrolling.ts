import type { Key } from '../terminal/keys';

/** The indexes that fit in `room`, with `focus` near their middle. */
export function visible(count: number, room: number, focus: number): number[] {
  const length = Math.min(count, Math.max(1, room));
  const first = Math.max(0, Math.min(count - length, focus - Math.floor(length / 2)));
  return Array.from({ length }, (_, offset) => first + offset);
}

const PAGE = 10;

/** Where a key takes the selection in a list; undefined if it is not a key that moves. Single steps wrap around. */
export function moveSelection(key: Key, selected: number, count: number): number | undefined {
  if (key === 'up' || key === 'down') return (selected + (key === 'up' ? count - 1 : 1)) % count;
  if (key === 'page-up' || key === 'home') return key === 'home' ? 0 : Math.max(0, selected - PAGE);
  if (key === 'page-down' || key === 'end')
    return key === 'end' ? count - 1 : Math.min(count - 1, selected + PAGE);
  return undefined;
}
