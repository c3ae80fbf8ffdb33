// What a game's engine entry imports.
export { levelBots, type Style, type Turn } from './bots';
export { type EngineDefinition, type HostedEngine, hostEngine } from './host/engine';
// The parts of the host, for a game whose engine is not an `Engine`.
export { InlineRunner } from './host/inline-runner';
export { checkLimits } from './host/options';
export { Queue } from './host/queue';
export { WorkerRunner } from './host/worker-runner';
export { bestMoves, bestWithin, lookingAhead, weightedIndex } from './styles';
