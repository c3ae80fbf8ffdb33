import { searchService, serve } from '@gridgames/engine-kit/worker';
import { createSearcher } from './searcher';
import { help } from './threads';

serve(searchService(createSearcher), (assets, index) => help(assets.team!, index));
