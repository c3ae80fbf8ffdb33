// Usage: pnpm bench [--positions N] [--obf FILE --first N] [--edax PROGRAM] [--egaroucid FOLDER]
// Solves seeded random positions, and the first problems of an OBF file. Times are CPU time, on one thread.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom, Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { readObf } from '@gridgames/othello/formats';
import { edax, egaroucid, inProcess, type Solver } from './peer-solvers';

const { values } = parseArgs({
  options: {
    positions: { type: 'string', default: '10' },
    obf: { type: 'string' },
    first: { type: 'string', default: '5' },
    edax: { type: 'string' },
    egaroucid: { type: 'string' },
  },
});

function randomPosition(seed: number, empties: number): Othello {
  const random = createRandom(seed);
  for (;;) {
    let game = Othello.create();
    while (!game.outcome && game.grid.count(null) > empties) game = game.play(random.pick(game.legalMoves()));
    if (!game.outcome && !game.mustPass) return game;
  }
}

const count = Number(values.positions);
const sets = new Map([
  [
    `${count} random positions with 18 to 22 empty squares`,
    Array.from({ length: count }, (_, seed) => randomPosition(seed, 18 + (seed % 5))),
  ],
]);
if (values.obf) {
  const problems = [...readObf(readFileSync(values.obf, 'utf8'))].slice(0, Number(values.first));
  sets.set(
    `The first ${problems.length} problems of ${values.obf}`,
    problems.map(({ position }) => position),
  );
}

const engine = createEngine({ worker: false });
const ours = inProcess(async (game) => (await engine.solve(game)).score);
const peers = new Map<string, Solver>();
if (values.edax) peers.set('Edax', edax(values.edax));
if (values.egaroucid) peers.set('Egaroucid for Web', await egaroucid(values.egaroucid));

// WebAssembly is optimized only once it has run for a while.
for (const solver of [ours, ...peers.values()])
  await solver([randomPosition(-1, 19), randomPosition(-2, 19)]);

for (const [name, games] of sets) {
  const { scores, seconds } = await ours(games);
  console.log(`${name}: ${seconds.toFixed(2)} s`);
  for (const [peer, solver] of peers) {
    const theirs = await solver(games);
    assert.deepEqual(theirs.scores, scores, `${peer} disagrees`);
    console.log(
      `  ${peer}: ${theirs.seconds.toFixed(2)} s, ${(theirs.seconds / seconds).toFixed(2)} times as long`,
    );
  }
}
