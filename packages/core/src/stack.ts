/** An immutable list that grows and shrinks at one end without copying. */
export type Stack<T> = { readonly top: T; readonly below: Stack<T> } | null;

/** The items, top first. */
export function stackToArray<T>(stack: Stack<T>): T[] {
  const items: T[] = [];
  for (let link = stack; link; link = link.below) items.push(link.top);
  return items;
}
