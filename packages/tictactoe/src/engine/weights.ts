import { decodeBase64 } from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from './encoding';
import { usesNetwork } from './network';

let weights: Uint8Array | undefined;

/** Adds the network's weights where they apply. They are a module of their own, imported when first needed. */
export function withWeights(position: EncodedPosition): EncodedPosition | Promise<EncodedPosition> {
  if (!usesNetwork(position.rules)) return position;
  if (weights) return { ...position, weights };
  return import('../../generated/weights').then(({ WEIGHTS }) => {
    weights ??= decodeBase64(WEIGHTS);
    return { ...position, weights };
  });
}
