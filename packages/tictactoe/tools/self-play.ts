import { createRandom, type Random } from '@gridgames/core';
import type { KernelModule } from '@gridgames/engine-kit/worker';
import { OTHER, OWN } from '../src/engine/encoding';
import { Kernel } from '../src/engine/kernel';
import { isDecided, VALUE_UNIT } from '../src/engine/values';

/** A quiet position of a game: how many moves led to it, the mover's expected score, and its best move or -1. */
export type Sample = [moves: number, target: number, best: number];

export interface Game {
  readonly renju: boolean;
  readonly moves: number[];
  readonly samples: Sample[];
}

/** Some games to play. They depend on nothing else, so any thread may play them. */
export interface Batch {
  readonly module: KernelModule;
  /** Without them it plays by rules of thumb. */
  readonly weights: Uint8Array | undefined;
  readonly seed: string;
  readonly games: number;
  readonly renju: boolean;
  readonly nodes: number;
}

interface Step {
  readonly sample: Sample;
  readonly isQuiet: boolean;
  /** Whether the rest of the game says anything about this position: it was unproven, and its best move was played. */
  readonly leadsOn: boolean;
}

const SIZE = 15;
const PATCH = 6;
const MAX_MOVES = 160;
const MAX_DEPTH = 20;
const LAMBDA = 0.75;
/** Straying from the best move shows the network the poor positions that a search meets, and keeps games close. */
const STRAYS = { ahead: 0.3, otherwise: 0.05, among: 12 };
const AHEAD = 0.8;

function setUp(kernel: Kernel, { moves, renju }: Game): void {
  const stones = new Uint8Array(SIZE * SIZE);
  for (const [index, move] of moves.entries()) stones[move] = (moves.length - index) % 2 ? OTHER : OWN;
  const rules = { rows: SIZE, cols: SIZE, connect: 5, exact: false, misere: false, renju };
  kernel.setUp({ rules, stones, turn: moves.length % 2 ? 2 : 1 });
}

/** One to six stones in a patch: too few for a foul. */
function opening(random: Random): number[] {
  const corner = random.int(SIZE - PATCH + 1) * SIZE + random.int(SIZE - PATCH + 1);
  const stones = Array.from(
    { length: 1 + random.int(6) },
    () => random.int(PATCH) * SIZE + random.int(PATCH),
  );
  return [...new Set(stones)].map((stone) => corner + stone);
}

/** Plays until a side wins by fours, deepening each search until it has taken `nodes`. Targets are TD(λ) returns. */
function playGame(kernel: Kernel, renju: boolean, nodes: number, random: Random): Game {
  const game: Game = { renju, moves: opening(random), samples: [] };
  const steps: Step[] = [];
  while (game.moves.length < MAX_MOVES) {
    setUp(kernel, game);
    const isQuiet = kernel.isQuiet();
    let value = kernel.valueOfPosition(1);
    for (let depth = 2; depth <= MAX_DEPTH && kernel.nodes < nodes && !isDecided(value); depth++) {
      value = kernel.valueOfPosition(depth);
    }
    const best = kernel.expectedMove();
    const isProven = isDecided(value);
    const target = isProven ? Number(value > 0) : 1 / (1 + Math.exp(-value / VALUE_UNIT));
    const strays = isQuiet && !isProven && random.next() < (target > AHEAD ? STRAYS.ahead : STRAYS.otherwise);
    const sample: Sample = [game.moves.length, target, best === undefined || target === 0 ? -1 : best];
    steps.push({ sample, isQuiet, leadsOn: !isProven && !strays });
    if (best === undefined || (isProven && value > 0 && !isQuiet)) break;
    game.moves.push(strays ? random.pick(kernel.moves().slice(0, STRAYS.among)) : best);
  }

  let later: number | undefined;
  for (const { sample, isQuiet, leadsOn } of steps.toReversed()) {
    const [moves, own, best] = sample;
    later = leadsOn && later !== undefined ? own + LAMBDA * (1 - later - own) : own;
    if (isQuiet) game.samples.push([moves, Number(later.toFixed(3)), best]);
  }
  return game;
}

let player: Kernel | undefined;

export default function playBatch({ module, weights, seed, games, renju, nodes }: Batch): Game[] {
  player ??= new Kernel(module, 1, () => {});
  if (weights) player.loadWeights(weights);
  const random = createRandom(seed);
  return Array.from({ length: games }, () => playGame(player!, renju, nodes, random));
}
