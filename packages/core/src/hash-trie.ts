/**
 * An immutable map from text. A key's hash, read bit by bit, is the way down to it, so a change copies only that
 * path: about ten entries among a thousand.
 */
export type HashTrie<T> = {
  readonly key: string;
  /** Undefined once deleted. The entry stays, since others hang from it. */
  readonly value: T | undefined;
  readonly left: HashTrie<T>;
  readonly right: HashTrie<T>;
} | null;

/** FNV-1a. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash;
}

export function trieGet<T>(trie: HashTrie<T>, key: string): T | undefined {
  let entry = trie;
  for (let bits = hashOf(key); entry && entry.key !== key; bits >>>= 1) {
    entry = bits & 1 ? entry.right : entry.left;
  }
  return entry?.value;
}

export function trieSet<T>(
  trie: HashTrie<T>,
  key: string,
  value: T | undefined,
  bits = hashOf(key),
): HashTrie<T> {
  if (!trie) return { key, value, left: null, right: null };
  if (trie.key === key) return { ...trie, value };
  const side = bits & 1 ? 'right' : 'left';
  return { ...trie, [side]: trieSet(trie[side], key, value, bits >>> 1) };
}

/** The values, in no particular order. */
export function trieValues<T>(trie: HashTrie<T>, values: T[] = []): T[] {
  if (!trie) return values;
  if (trie.value !== undefined) values.push(trie.value);
  return trieValues(trie.right, trieValues(trie.left, values));
}
