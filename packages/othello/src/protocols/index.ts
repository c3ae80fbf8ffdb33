export type { Connection } from '@gridgames/core/bots';
export { type GtpOptions, serveGtp } from './gtp';
export { serveNboard } from './nboard';
