// Usage: pnpm train [--hours H] [--from-scratch SEED] [--threads N] [--challenger FOLDER]
// Trains src/engine/weights.bin by self-play, until tools/training.json records H core-hours in all (4 unless given).
// It goes on from those two files, and can be stopped at any time.
// A challenger's folder has a copy of assembly/ with a change to the search. The games are then a match against it.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { checkInteger, createRandom } from '@gridgames/core';
import { type GameResult, standings } from '@gridgames/core/bots';
import { formatStandings } from '@gridgames/engine-kit/bench';
import { compileKernel } from '@gridgames/engine-kit/build';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { createPool } from '@gridgames/tooling/pool';
import { replaceFile } from '@gridgames/tooling/replace-file';
import { Trainer } from './fit';
import type { Batch, Game, Played } from './self-play';

interface Progress {
  readonly seed: string;
  rounds: number;
  games: number;
  positions: number;
  coreSeconds: number;
}

const WEIGHTS = 'src/engine/weights.bin';
const PROGRESS = 'tools/training.json';
const GAMES = '.cache/games';

/** Fixed, so that the games do not depend on how many threads play them. */
const GAMES_A_BATCH = 10;
const RENJU_SHARE = 1 / 4;
/** How often a position is learnt from, on average. */
const REUSE = 6;
const MAX_WINDOW = 60;
/** Fewer rounds of games than this would undo more than they teach, so a new machine plays them before it fits. */
const MIN_WINDOW = 12;

/** Early rounds are short and shallow, since their players are soon outdone. */
function scheduleFor(round: number) {
  return {
    games: Math.min(200 + 100 * round, 800),
    nodes: Math.min(400 + 80 * round, 5000),
    rate: 0.005 / Math.sqrt(1 + round),
    /** How many of the latest rounds are learnt from. */
    window: Math.min(Math.ceil(round / 2) + 1, MAX_WINDOW),
  };
}

const { values } = parseArgs({
  options: {
    hours: { type: 'string', default: '4' },
    'from-scratch': { type: 'string' },
    threads: { type: 'string', default: String(availableParallelism()) },
    challenger: { type: 'string' },
  },
});
const hours = Number(values.hours);
if (!(hours > 0)) throw new Error(`--hours must be a positive number, not "${values.hours}".`);
const threads = checkInteger('--threads', Number(values.threads), 1);
const seed = values['from-scratch'];
const progress: Progress =
  seed === undefined
    ? JSON.parse(readFileSync(PROGRESS, 'utf8'))
    : { seed, rounds: 0, games: 0, positions: 0, coreSeconds: 0 };
let weights: Uint8Array | undefined = progress.rounds > 0 ? readFileSync(WEIGHTS) : undefined;

const compilePlayer = async (folder: string) =>
  loadKernel(await compileKernel(`${folder}/assembly/index.ts`, ['--importMemory', '--zeroFilledMemory']));
const players = [await compilePlayer('.')];
if (values.challenger) players.push(await compilePlayer(values.challenger));
const match: GameResult[] = [];
const learner = loadKernel(await compileKernel('assembly/trainer/index.ts'));
const pool = await createPool<Batch, Played>('tools/self-play.ts', threads);
const fileOf = (round: number) => `${GAMES}/${encodeURIComponent(progress.seed)}-${round}.json`;
mkdirSync(GAMES, { recursive: true });

while (progress.coreSeconds < hours * 3600) {
  const started = cpuSeconds();
  const round = progress.rounds;
  const { games: count, nodes, rate, window } = scheduleFor(round);
  const batches = Array.from({ length: count / GAMES_A_BATCH }, (_, index) =>
    pool.run({
      modules: players,
      weights,
      seed: `${progress.seed}/${round}/${index}`,
      games: GAMES_A_BATCH,
      renju: index * GAMES_A_BATCH < count * RENJU_SHARE,
      nodes,
    }),
  );
  const played = await Promise.all(batches);
  const games = played.flatMap((batch) => batch.games);
  replaceFile(fileOf(round), JSON.stringify(games));
  rmSync(fileOf(round - MAX_WINDOW), { force: true });

  const positions = games.reduce((sum, { samples }) => sum + samples.length, 0);
  const files = Array.from({ length: window }, (_, age) => fileOf(round - age)).filter(existsSync);
  const trainer = new Trainer(learner, weights, createRandom(`${progress.seed}/${round}`));
  const loss = trainer.measure(games.filter((_, index) => index % 4 === 0));
  if (files.length >= Math.min(window, MIN_WINDOW)) {
    const recent = files.flatMap((file): Game[] => JSON.parse(readFileSync(file, 'utf8')));
    trainer.fit(recent, REUSE * positions, rate);
    weights = trainer.weights;
    replaceFile(WEIGHTS, weights);
  }

  progress.rounds++;
  progress.games += count;
  progress.positions += positions;
  progress.coreSeconds += Math.round(cpuSeconds() - started);
  replaceFile(PROGRESS, `${JSON.stringify(progress, null, 2)}\n`);
  console.log(
    `Round ${progress.rounds}, ${(progress.coreSeconds / 3600).toFixed(2)} core-hours. On its new games, the value's squared error was ${loss.value.toFixed(4)} and the move's cross entropy ${loss.policy.toFixed(3)}.`,
  );
  if (!values.challenger) continue;
  for (const winner of played.flatMap((batch) => batch.winners)) {
    match.push({ winner: winner === null ? null : winner ? 'a' : 'b', pair: match.length >> 1 });
  }
  console.log(`The challenger: ${formatStandings(standings(match))}`);
}
await pool.destroy();
