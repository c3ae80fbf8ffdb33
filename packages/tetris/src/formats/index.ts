export { type FumenPage, readFumen, writeFumen } from './fumen';
export { replayToFumen } from './replay';
