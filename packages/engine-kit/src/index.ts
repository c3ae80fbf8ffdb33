// What a game's engine entry imports.
export { bestMoves, levelBots, pickSoftly, type Style, type Turn } from './bots';
export { type EngineDefinition, type HostedEngine, hostEngine } from './host/engine';
