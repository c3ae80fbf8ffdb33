export * from '@gridgames/core/bots';
export { type ConnectFourEngine, createBot, createEngine } from './engine';
