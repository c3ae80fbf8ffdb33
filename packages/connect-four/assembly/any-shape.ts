// The build for every other board that fits 64 bits.
export { setShape } from './shape';
export * from './standard';
