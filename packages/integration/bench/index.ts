import { parseArgs } from 'node:util';
import { benchKeys } from './keys';
import { benchPool } from './pool';
import { benchReview } from './review';
import { benchRules } from './rules';
import { benchScaling } from './scaling';

const { values } = parseArgs({
  options: { openspiel: { type: 'string' }, 'boardgame-io': { type: 'string' } },
});

await benchRules({ openSpiel: values.openspiel, boardgameIo: values['boardgame-io'] });
await benchKeys();
await benchScaling();
await benchReview();
await benchPool();
