export type { Connection } from './connection';
export { type GtpOptions, serveGtp } from './gtp';
export { serveNboard } from './nboard';
