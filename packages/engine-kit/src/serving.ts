// What the servers of the games' protocols share.
export { bestSoFar } from './best-so-far';
export { INPUT_CLOSED, readCommands } from './commands';
export { MAX_TIMER_MS, shareOfClock } from './search/clock';

export const ENGINE_NAME = 'gridgames';
