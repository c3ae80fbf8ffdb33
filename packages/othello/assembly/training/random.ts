let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = ((<u64>high) << 32) | low;
}

/** From 0 up to, but not including, `bound`, by SplitMix64. */
export function randomBelow(bound: i32): i32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return <i32>(((mixed >> 32) * <u64>bound) >> 32);
}
