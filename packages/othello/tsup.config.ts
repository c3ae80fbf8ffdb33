import type { Options } from 'tsup';
import { library } from '../tooling/src/library';

export default {
  ...library(),
  // The weights and the book stay a file of their own, which both module formats import.
  loader: { '.json': 'copy' },
  esbuildOptions(options) {
    options.assetNames = '[name]';
    options.supported = { ...options.supported, 'import-attributes': true };
  },
} satisfies Options;
