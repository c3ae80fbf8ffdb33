import { serve } from '@gridgames/engine-kit/worker';
import { createSearcher } from './searcher';

serve(createSearcher);
