// What a game's engine entry imports.
export { availableWorkers, Host, type ServiceDefinition } from './host/host';
export { type Ladder, levelBots } from './search/bots';
export { type EngineDefinition, hostEngine } from './search/engine';
export { checkLimits } from './search/options';
export { bestChoice, type Style, softChoice, weightedIndex, withLapses } from './search/styles';
