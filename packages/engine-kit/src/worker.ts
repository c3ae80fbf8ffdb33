// What a game's searcher imports.
export type { CreateSearcher, Progress, Searcher, Settings, Task } from './searcher';
export { serve } from './serve';
export {
  createMemory,
  decodeBase64,
  type KernelMemory,
  type KernelModule,
  loadKernel,
  startKernel,
} from './wasm';
