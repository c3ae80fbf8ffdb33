// Usage: pnpm bench:bot [--seed FIRST] [--games N] [--pieces N] [--nodes N] [--garbage ROWS_A_PIECE] [--spins RULE].
// Times are CPU time, the worker's included. Each game has a line, so a long run can go on from any seed.
import { parseArgs } from 'node:util';
import { createRandom, type SpinRule, Tetris } from '@gridgames/tetris';
import { createBot } from '@gridgames/tetris/engine';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '2' },
    pieces: { type: 'string', default: '1000' },
    nodes: { type: 'string' },
    spins: { type: 'string' },
    garbage: { type: 'string', default: '0' },
  },
});
const bot = createBot({ nodes: values.nodes === undefined ? undefined : Number(values.nodes) });
/** Attacks have one to four rows. */
const attackChance = Number(values.garbage) / 2.5;

for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.games); seed++) {
  const game = Tetris.create({ seed, mode: 'endless', spins: values.spins as SpinRule });
  const random = createRandom(`attacks:${seed}`);
  const start = cpuSeconds();
  let [slowest, spins, highest] = [0, 0, 0];
  while (game.state.piece && game.state.piecesPlaced < Number(values.pieces)) {
    const asked = cpuSeconds();
    const { actions } = await bot(game.state);
    // The first call starts the worker.
    if (game.state.piecesPlaced > 0) slowest = Math.max(slowest, cpuSeconds() - asked);
    for (const action of actions) game.tap(action);
    const { lastLock, board } = game.state;
    if (lastLock!.backToBack && lastLock!.spin !== 'none') spins++;
    highest = Math.max(highest, board.height);
    if (random.next() < attackChance) game.receiveGarbage(1 + random.int(4));
  }
  const { piecesPlaced, status, attack } = game.state;
  const ms = (1000 * (cpuSeconds() - start)) / piecesPlaced;
  console.log(
    `Seed ${seed}: ${status} after ${piecesPlaced} pieces, ${(attack / piecesPlaced).toFixed(3)} attack a piece, ` +
      `${spins} back-to-back spins, at most ${highest} high; ` +
      `${ms.toFixed(1)} ms a piece, slowest ${(slowest * 1000).toFixed(0)}`,
  );
}
