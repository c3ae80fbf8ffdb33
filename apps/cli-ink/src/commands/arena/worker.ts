// One of an arena's threads. It plays the games that it is sent, and after a null stops its bots and ends.
import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { type AnyPosition, createRandom } from '@gridgames/core';
import { type Bot, type Engine, evenOpening, mctsBot, playGames } from '@gridgames/core/bots';
import { loadBot } from '@gridgames/session';
import { BOARD_GAMES } from '../../games';
import { BotProcess } from './bot-process';
import type { Contest, Job, Result } from './contest';
import type { Entrant } from './entrants';

interface Player {
  readonly bot: Bot<AnyPosition>;
  stop?(): unknown;
}

const { entrants, seed, openingPlies, evenOpenings, timeMs, forfeitMs, ...contest } = workerData as Contest;
const game = BOARD_GAMES.find(({ id }) => id === contest.game)!;
const start = game.rules.create(contest.options);
/** Aborted by a bot that cannot play at all, which ends the contest rather than one game. */
const unusable = new AbortController();
/** By their place among the entrants. */
const players = new Map<number, Player>();

async function createPlayer(entrant: Entrant): Promise<Player> {
  if (entrant.kind !== 'built-in') {
    const setup = { entrant, game: game.id, timeMs, arenaPid: process.pid };
    return new BotProcess(setup, forfeitMs, (error) => unusable.abort(error));
  }
  const { bot } = entrant;
  if (bot === 'mcts' && timeMs !== undefined) return { bot: mctsBot({ timeMs }) };
  if (bot === 'mcts' || bot === 'random' || !game.loadEngine) return { bot: await loadBot(game, bot) };
  // An engine each, so that neither gains from the other's search; and on this thread, which has nothing else to do.
  const { createBot, createEngine } = await game.loadEngine();
  const engine = createEngine({ worker: false });
  return { bot: createBot(bot, { engine, maxTimeMs: timeMs }), stop: engine.dispose };
}

/** Keeps no player but these, so that a round robin of many needs no more memory than a match. */
async function seat(places: readonly number[]): Promise<Bot<AnyPosition>[]> {
  for (const [place, player] of players) {
    if (places.includes(place)) continue;
    players.delete(place);
    await player.stop?.();
  }
  for (const place of places) {
    if (!players.has(place)) players.set(place, await createPlayer(entrants[place]!));
  }
  return places.map((place) => players.get(place)!.bot);
}

let openingEngine: Engine<AnyPosition> | undefined;

/** Both games of a pair get the same, whichever threads play them. */
async function openingOf({ index }: Job): Promise<{ start: AnyPosition; openingPlies?: number }> {
  if (!evenOpenings) return { start, openingPlies };
  if (!game.loadEngine) throw new Error(`${game.title} has no engine to find an even opening with.`);
  openingEngine ??= (await game.loadEngine()).createEngine({ worker: false });
  const random = createRandom(`${seed}/${Math.floor(index / 2)}/opening`);
  return { start: await evenOpening(openingEngine, start, { plies: openingPlies, random }) };
}

async function play(job: Job): Promise<void> {
  const [a, b] = await seat([job.a, job.b]);
  const options = { ...(await openingOf(job)), a: a!, b: b!, seed, signal: unusable.signal };
  for await (const { pair, winner, final, forfeit } of playGames({
    ...options,
    games: 1,
    firstIndex: job.index,
  })) {
    parentPort!.postMessage({ ...job, pair, winner, notation: final.toNotation(), forfeit } satisfies Result);
  }
}

try {
  for await (const [job] of on(parentPort!, 'message')) {
    if (!job) break;
    await play(job);
  }
} finally {
  await seat([]);
}
