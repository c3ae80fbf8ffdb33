import { library } from '../tooling/src/library';

// The directive tells a framework with server components that these run in the browser too.
export default { ...library(), splitting: false, banner: { js: "'use client';" } };
