// One of an arena's threads: it loads both bots once, and plays the games that it is sent.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { AnyPosition } from '@gridgames/core';
import { type Bot, mctsBot, playGames } from '@gridgames/core/bots';
import { BOARD_GAMES } from '../../games';
import { botFor, engineOf, findBot } from '../../match/opponents';
import type { Contest, Result } from './contest';

const { game: gameName, options, bots, seed, openingPlies, timeMs } = workerData as Contest;
const game = BOARD_GAMES.find(({ id }) => id === gameName)!;

const LONGEST_MOVE_MS = 60_000;

async function importBot(path: string): Promise<Bot<AnyPosition>> {
  const module = await import(pathToFileURL(resolve(path)).href).catch((error: Error) => {
    throw new Error(`${path} could not be loaded: ${error.message}`);
  });
  // The second is a default export that was compiled to CommonJS.
  const bot = [module.default, module.default?.default, module.bot].find(
    (value) => typeof value === 'function',
  );
  if (!bot)
    throw new Error(`${path} must have a bot, a function from a position to a move, as its default export.`);
  return (position, context) => {
    let timer: NodeJS.Timeout;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(
        () => reject(new Error(`It gave no move in ${LONGEST_MOVE_MS / 1000} seconds.`)),
        LONGEST_MOVE_MS,
      );
    });
    return Promise.race([(async () => bot(position, context))(), late]).finally(() => clearTimeout(timer));
  };
}

async function loadBot(text: string): Promise<Bot<AnyPosition>> {
  const name = findBot(text);
  if (!name) return importBot(text);
  if (name === 'mcts' && timeMs !== undefined) return mctsBot({ timeMs });
  if (name === 'mcts' || name === 'random') return botFor(game, name);
  // An engine each, so that neither gains from the other's search; and on this thread, which has nothing else to do.
  const { createBot, createEngine } = await engineOf(game);
  return createBot(name, { engine: createEngine({ worker: false }), maxTimeMs: timeMs });
}

const contest = {
  start: game.rules.create(options),
  a: await loadBot(bots.a),
  b: await loadBot(bots.b),
  seed,
  openingPlies,
};

parentPort!.on('message', async (firstIndex: number) => {
  for await (const { index, winner, final, forfeit } of playGames({ ...contest, games: 1, firstIndex })) {
    parentPort!.postMessage({ index, winner, notation: final.toNotation(), forfeit } satisfies Result);
  }
});
