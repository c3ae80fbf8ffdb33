/** What `localStorage` is to a store. Several stores on one of these are like tabs that have heard nothing of each other. */
export function memoryStorage() {
  const items = new Map();
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (this.isFull) throw new DOMException('Over quota', 'QuotaExceededError');
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
  };
}
