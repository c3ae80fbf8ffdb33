// The build for 7x6 with four in a row.
import { Ordering } from './ordering';
import { Table } from './table';

export * from './root';
export { pollAfter } from './search';
export { setTableSize } from './table';
export { WEIGHTS } from './weights';

export function clearTable(): void {
  Table.clear();
}

export function resetOrdering(): void {
  Ordering.reset();
}
