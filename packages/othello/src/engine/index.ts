export * from '@gridgames/core/bots';
export { createBot, createEngine, type OthelloEngine } from './engine';
