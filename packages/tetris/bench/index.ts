// Usage: pnpm bench [--teto FOLDER], where FOLDER holds the built @haelp/teto package. Times are CPU time.
import { parseArgs } from 'node:util';
import { rate } from '@gridgames/tooling/measure';
import { randomGames, tidyGame } from './pieces';
import { loadTeto, startOurs } from './players';
import { reportLongWaits, reportScaling } from './scaling';

const { values } = parseArgs({ options: { teto: { type: 'string' } } });
const startTeto = values.teto ? await loadTeto(values.teto) : null;
const perSecond = (pieces: number) => `${Math.round(pieces).toLocaleString('en')} pieces a second`;

for (const [name, workload] of Object.entries({ 'One long game': tidyGame, 'Random games': randomGames })) {
  const ours = await rate(workload(startOurs));
  console.log(`${name}: ${perSecond(ours)}`);
  if (startTeto) {
    const theirs = await rate(workload(startTeto));
    console.log(`  @haelp/teto: ${perSecond(theirs)}; ratio ${(ours / theirs).toFixed(1)}`);
  }
}
await reportScaling();
await reportLongWaits();
