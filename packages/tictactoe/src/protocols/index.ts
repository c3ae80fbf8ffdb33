export type { Connection } from '@gridgames/core/bots';
export { type GomocupOptions, serveGomocup } from './gomocup';
