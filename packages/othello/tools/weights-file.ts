const LANES = 8;
const STAGE_LANES = 6;

/** Packs the kernel's weights as assembly/weights.ts reads them. `twins` has the row that stands for each row. */
export function packWeights(weights: Int8Array, twins: Int32Array): Uint8Array {
  const bytes: number[] = [];
  let bitCount = 0;
  const write = (value: number, width: number) => {
    for (let bit = 0; bit < width; bit++, bitCount++) {
      bytes[bitCount >> 3] = (bytes[bitCount >> 3] ?? 0) | (((value >> bit) & 1) << (bitCount & 7));
    }
  };
  const writeSigned = (value: number) => {
    const rank = value > 0 ? 2 * value : 1 - 2 * value;
    const width = 31 - Math.clz32(rank);
    write(1 << width, width + 1);
    write(rank, width);
  };

  twins.forEach((twin, row) => {
    if (twin !== row) return;
    const lanes = weights.subarray(row * LANES, (row + 1) * LANES);
    const isUsed = lanes.some((weight) => weight !== 0);
    write(Number(isUsed), 1);
    if (!isUsed) return;
    for (const [lane, weight] of lanes.entries()) {
      writeSigned(lane === 0 || lane === STAGE_LANES ? weight : weight - lanes[lane - 1]!);
    }
  });
  return Uint8Array.from(bytes);
}
