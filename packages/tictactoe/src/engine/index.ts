export * from '@gridgames/core/bots';
export { createBot, createEngine, type TicTacToeEngine } from './engine';
