import { BY_MODULE, library } from '../tooling/src/library';

export default {
  ...library(),
  ...BY_MODULE,
  // The directive tells a framework with server components that these run in the browser too. It must come first,
  // which it would not in CJS that is split, so only the ES build is.
  splitting: undefined,
  banner: { js: "'use client';" },
};
