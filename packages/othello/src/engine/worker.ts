import { searchService, serve } from '@gridgames/engine-kit/worker';
import { createSearcher } from './searcher';

serve(searchService(createSearcher));
