// What a game's searcher imports.
export { serve } from './host/serve';
export type { Caller, Service } from './host/service';
export { searchService } from './search/search-service';
export type { CreateSearcher, Progress, Searcher, Settings, Task } from './search/searcher';
export {
  createMemory,
  decodeBase64,
  type KernelMemory,
  type KernelModule,
  type KernelSource,
  loadKernel,
  startKernel,
} from './wasm';
