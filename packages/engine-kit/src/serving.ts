// What the servers of the games' protocols share.
export { shareOfClock, withDeadline } from './search/clock';

export const ENGINE_NAME = 'gridgames';
