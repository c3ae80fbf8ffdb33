import type { Bot, BotOptions, Engine, EngineOptions, Level } from '@gridgames/core/bots';
import { type EngineDefinition, hostEngine, levelBots } from '@gridgames/engine-kit';
import { decodeBase64, loadKernel, type Settings, type Task } from '@gridgames/engine-kit/worker';
import { SHARING_KERNEL, WORKER_SOURCE } from '../../generated/engine';
import data from '../../generated/engine-data.json' with { type: 'json' };
import { KERNEL } from '../../generated/kernels';
import type { Othello } from '../othello';
import { Book } from './book';
import { type EncodedPosition, encodePosition, ROW_SQUARES } from './encoding';
import { ladder } from './levels';
import { type Assets, createSearcher } from './searcher';
import { createTeam } from './threads';

/** The Othello engine. */
export type OthelloEngine = Engine<Othello>;

/** With more empty squares than this, only a short win could settle a position. */
const MAX_SOLVABLE_EMPTIES = 36;

const sharingKernel = { base64: SHARING_KERNEL };
let book: Book | undefined;

function loadAssets({ threads, memoryMb }: Settings): Assets {
  const team = threads > 1 ? createTeam(loadKernel(sharingKernel), threads, memoryMb) : undefined;
  return { kernel: loadKernel(KERNEL), weights: data.weights, team };
}

/** The book chooses moves. A call that asks for every move, a certain depth or a proof is searched. */
function bookLookup(task: Task<EncodedPosition>, settings: Settings) {
  const { position, wanted, depth, nodes, timeMs } = task;
  const asksForMove = wanted !== 'all' && depth === Infinity && Math.min(nodes, timeMs) < Infinity;
  if (!settings.book || position.size !== 8 || task.mustBeExact || !asksForMove) return null;
  book ??= new Book(decodeBase64(data.book));
  const rows = [...position.board];
  const moves = book.bestMoves([rows.slice(0, 8), rows.slice(ROW_SQUARES, ROW_SQUARES + 8)]);
  return moves && wanted === 'best' ? moves.slice(0, 1) : moves;
}

const definition: EngineDefinition<Othello, EncodedPosition, Assets> = {
  game: 'othello',
  workerSource: WORKER_SOURCE,
  createSearcher,
  loadAssets,
  hasHelpers: true,
  bookLookup,
  clearLead: 8,
  clearMargin: 10,
  encode: encodePosition,
  solveNodes({ size, empties }) {
    if (empties > MAX_SOLVABLE_EMPTIES) return 10_000_000;
    return size > 8 ? 2_000_000_000 : 30_000_000_000;
  },
  // The solver's nodes cost far less than those that are evaluated.
  nodesPerMs: ({ size, empties }) => (size === 8 && empties <= 20 ? 20_000 : 3500),
};

/**
 * An engine for every size of board, with a trained evaluation on 8x8.
 *
 * A score is the final disc difference, empty squares going to the winner. `depth: n` searches n plies,
 * not counting passes, and is exact once 2n or fewer squares are empty. A stuck side's answer is 'pass'.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createEngine } from '@gridgames/othello/engine';
 *
 * const { score, result } = await createEngine().solve(Othello.create({ size: 4 }));
 * console.log(score, result); // -10 loss
 * ```
 */
export function createEngine(options?: EngineOptions): OthelloEngine {
  return hostEngine(definition, options);
}

let bots: typeof createBot | undefined;

/**
 * Makes a bot, at a level from 1 to 20 or by the level's name. Easy, medium and hard look up to one, two and four
 * plies ahead, and each is likelier than the last to choose the move that looks best.
 * Master thinks for up to a second, and plays the last 20 or so moves perfectly.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createBot } from '@gridgames/othello/engine';
 *
 * const bot = createBot('hard');
 * let game = Othello.fromNotation('f5');
 * game = game.play(await bot(game));
 * console.log(game.toString());
 * ```
 */
export function createBot(level: Level | number, options?: BotOptions<Othello>): Bot<Othello> {
  bots ??= levelBots<Othello>('othello', createEngine, ladder());
  return bots(level, options);
}
