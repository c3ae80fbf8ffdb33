// A position's static value and its win by fours, each worked out once. The cache is small, so it is quick to reach.
//   bits 0 to 15 the value   16 whether fours were tried in vain   17 to 63 the key

import { hash } from './board';
import { winByFours } from './fours';
import { heuristicValue } from './heuristic';
import { resetAccumulator } from './network/accumulator';
import { networkValue } from './network/index';
import { misere } from './rules';
import { DECIDED } from './tactics';

const SLOTS = 1 << 15;
const NO_FOURS: u64 = 1 << 16;
const KEY_SHIFT: u64 = 17;

const cache = memory.data(8 * SLOTS, 8);
/** Changes the keys from task to task, so that the work done never depends on what was asked before. */
let salt: u64 = 0;

export let hasNetwork = false;

export function useNetwork(isUsed: bool): void {
  hasNetwork = isUsed;
}

export function resetEvaluation(): void {
  salt += 0x9e3779b97f4a7c15;
  if (hasNetwork) resetAccumulator();
}

function slotOf(key: u64): usize {
  return cache + 8 * (<usize>key & (SLOTS - 1));
}

/** For the side to move. */
export function staticValue(): i32 {
  const entry = load<u64>(slotOf(hash));
  const key = (hash ^ salt) >> KEY_SHIFT;
  if (entry >> KEY_SHIFT === key) return <i16>entry;
  const value = max(1 - DECIDED, min(hasNetwork ? networkValue() : heuristicValue(), DECIDED - 1));
  store<u64>(slotOf(hash), (key << KEY_SHIFT) | <u64>(value & 0xffff));
  return value;
}

/** As `winByFours`. Call it straight after `staticValue`. */
export function cachedWinByFours(list: usize): i32 {
  const entry = load<u64>(slotOf(hash));
  if (misere || entry & NO_FOURS) return 0;
  const value = winByFours(list);
  if (!value) store<u64>(slotOf(hash), entry | NO_FOURS);
  return value;
}
