const LANES = 8;
const STAGE_LANES = 6;

/** The package holds the file as base64, which must stay under 1.5 MB. */
const MAX_BYTES = 1_120_000;

/**
 * Packs the kernel's weights as assembly/weights.ts reads them. `twins` is 0 for each row that is stored.
 * If the file would be too large, the rows that matter least are left out.
 */
export function packWeights(weights: Int8Array, twins: Uint16Array): Uint8Array {
  for (let negligible = 0; ; negligible++) {
    const file = packRows(weights, twins, negligible);
    if (file.length <= MAX_BYTES) return file;
  }
}

function packRows(weights: Int8Array, twins: Uint16Array, negligible: number): Uint8Array {
  const bytes: number[] = [];
  let bitCount = 0;
  const write = (value: number, width: number) => {
    for (let bit = 0; bit < width; bit++, bitCount++) {
      bytes[bitCount >> 3] = (bytes[bitCount >> 3] ?? 0) | (((value >> bit) & 1) << (bitCount & 7));
    }
  };
  const writeRank = (rank: number) => {
    const width = 31 - Math.clz32(rank);
    write(1 << width, width + 1);
    write(rank, width);
  };

  let distance = 1;
  twins.forEach((twin, row) => {
    if (twin !== 0) return;
    const lanes = weights.subarray(row * LANES, (row + 1) * LANES);
    if (lanes.every((weight) => Math.abs(weight) <= negligible)) {
      distance++;
      return;
    }
    writeRank(distance);
    distance = 1;
    for (const [lane, weight] of lanes.entries()) {
      const value = lane === 0 || lane === STAGE_LANES ? weight : weight - lanes[lane - 1]!;
      writeRank(value > 0 ? 2 * value : 1 - 2 * value);
    }
  });
  writeRank(distance);
  return Uint8Array.from(bytes);
}
