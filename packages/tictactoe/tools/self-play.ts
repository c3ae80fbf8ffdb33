import { createRandom, type Random } from '@gridgames/core';
import type { KernelModule } from '@gridgames/engine-kit/worker';
import { OTHER, OWN } from '../src/engine/encoding';
import { Kernel } from '../src/engine/kernel';
import { isDecided, VALUE_UNIT } from '../src/engine/values';

/** A quiet position of a game: how many moves led to it, the mover's expected score, and its best move or -1. */
export type Sample = [moves: number, target: number, best: number];

interface Line {
  readonly renju: boolean;
  readonly moves: number[];
}

export interface Game extends Line {
  readonly samples: Sample[];
}

/** Some games to play. They depend on nothing else, so any thread may play them. */
export interface Batch {
  /** One kernel plays itself. Two play each other, each opening from both sides. */
  readonly modules: readonly KernelModule[];
  /** Without them it plays by rules of thumb. */
  readonly weights: Uint8Array | undefined;
  readonly seed: string;
  readonly games: number;
  readonly renju: boolean;
  /** For a move, on average. */
  readonly nodes: number;
}

export interface Played {
  /** The games, and the side lines that leave them. */
  readonly games: Game[];
  /** For each game, the index of the kernel that won it. */
  readonly winners: (number | null)[];
}

interface Step {
  readonly sample: Sample;
  readonly isQuiet: boolean;
  readonly isProven: boolean;
  readonly best: number | undefined;
}

const SIZE = 15;
const PATCH = 6;
/** An opening is the most even of up to this many. Even ones give longer games, and tell two players apart. */
const MAX_CANDIDATES = 10;
const OPENING_PLIES = 3;
const MAX_MOVES = 120;
const MAX_DEPTH = 20;
const LAMBDA = 0.75;
/** A side line is one worse move. It shows the network the poor positions that a search meets, and a game does not. */
const SIDE_LINES = { share: 0.2, among: 12 };

function setUp(kernel: Kernel, { moves, renju }: Line): void {
  const stones = new Uint8Array(SIZE * SIZE);
  for (const [index, move] of moves.entries()) stones[move] = (moves.length - index) % 2 ? OTHER : OWN;
  const rules = { rows: SIZE, cols: SIZE, connect: 5, exact: false, misere: false, renju };
  kernel.setUp({ rules, stones, turn: moves.length % 2 ? 2 : 1 });
}

/** One to six stones in a patch: too few for a foul. */
function randomStones(random: Random): number[] {
  const corner = random.int(SIZE - PATCH + 1) * SIZE + random.int(SIZE - PATCH + 1);
  const stones = Array.from(
    { length: 1 + random.int(6) },
    () => random.int(PATCH) * SIZE + random.int(PATCH),
  );
  return [...new Set(stones)].map((stone) => corner + stone);
}

function opening(judge: Kernel, renju: boolean, random: Random): Line {
  const candidates = Array.from({ length: 1 + random.int(MAX_CANDIDATES) }, () => {
    const line = { renju, moves: randomStones(random) };
    setUp(judge, line);
    return { line, lead: Math.abs(judge.valueOfPosition(OPENING_PLIES)) };
  });
  return candidates.sort((a, b) => a.lead - b.lead)[0]!.line;
}

/** Takes about `nodes`, since the last depth costs as much as all before it. A forced move takes next to none. */
function think(kernel: Kernel, line: Line, nodes: number): Step {
  setUp(kernel, line);
  const isQuiet = kernel.isQuiet();
  let value = kernel.valueOfPosition(1);
  const goesOn = () => isQuiet && kernel.nodes < nodes / 2 && !isDecided(value);
  for (let depth = 2; depth <= MAX_DEPTH && goesOn(); depth++) value = kernel.valueOfPosition(depth);
  const best = kernel.expectedMove();
  const isProven = isDecided(value);
  const target = isProven ? Number(value > 0) : 1 / (1 + Math.exp(-value / VALUE_UNIT));
  const sample: Sample = [line.moves.length, target, best === undefined || target === 0 ? -1 : best];
  return { sample, isQuiet, isProven, best };
}

/** The quiet positions of a line, with TD(λ) returns for targets. */
function samplesOf(steps: readonly Step[]): Sample[] {
  const samples: Sample[] = [];
  let later: number | undefined;
  for (const { sample, isQuiet, isProven } of steps.toReversed()) {
    const [moves, own, best] = sample;
    later = isProven || later === undefined ? own : own + (isQuiet ? LAMBDA : 1) * (1 - later - own);
    if (isQuiet) samples.push([moves, Number(later.toFixed(3)), best]);
  }
  return samples;
}

/** Plays until a side wins by fours. `players` and `winner` go by colour, Black first. */
function playGame(players: readonly Kernel[], start: Line, nodes: number, random: Random) {
  const line: Line = { ...start, moves: [...start.moves] };
  for (const player of players) player.clear();
  const steps: Step[] = [];
  const games: Game[] = [];
  // What a move takes too much or too little is carried over, so that both sides get the same nodes in all.
  const saved = [0, 0];
  let winner: number | null = null;
  while (line.moves.length < MAX_MOVES) {
    const side = line.moves.length % 2;
    const kernel = players[side]!;
    const step = think(kernel, line, Math.max(nodes + saved[side]!, nodes / 2));
    const { sample, isQuiet, isProven, best } = step;
    steps.push(step);
    if (isProven) winner = sample[1] ? side : 1 - side;
    if (best === undefined || (winner === side && !isQuiet)) break;
    if (isQuiet && !isProven) {
      saved[side]! += nodes - kernel.nodes;
      if (random.next() < SIDE_LINES.share) {
        const stray = random.pick(kernel.moves().slice(0, SIDE_LINES.among));
        const sideLine = { ...line, moves: [...line.moves, stray] };
        games.push({ ...sideLine, samples: samplesOf([think(kernel, sideLine, nodes)]) });
      }
    }
    line.moves.push(best);
  }
  games.push({ ...line, samples: samplesOf(steps) });
  return { games: games.filter(({ samples }) => samples.length > 0), winner };
}

export default function playBatch({ modules, weights, seed, games, renju, nodes }: Batch): Played {
  const kernels = modules.map((module) => new Kernel(module, 1, () => {}));
  if (weights) for (const kernel of kernels) kernel.loadWeights(weights);
  const random = createRandom(seed);
  const played: Played = { games: [], winners: [] };
  while (played.winners.length < games) {
    const start = opening(kernels[0]!, renju, random);
    for (const black of kernels.keys()) {
      const seats = [black, (black + 1) % kernels.length];
      const players = seats.map((seat) => kernels[seat]!);
      const game = playGame(players, start, nodes, random);
      played.games.push(...game.games);
      played.winners.push(game.winner === null ? null : seats[game.winner]!);
    }
  }
  return played;
}
