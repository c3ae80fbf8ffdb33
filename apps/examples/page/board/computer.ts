import type { Engine, Level } from '@gridgames/core/bots';
import type { BoardGame, BoardPosition } from '../../src/board-games';

const HINT_MS = 700;
/** An instant reply is hard to follow. */
const LEAST_REPLY_MS = 450;

/** A game's bots and hints. They share one engine, which is fetched on first use and searches in a worker. */
export function createComputer(game: BoardGame) {
  let engine: Engine<BoardPosition> | undefined;

  async function load() {
    const { createBot, createEngine } = await game.loadEngine();
    engine ??= createEngine();
    return { createBot, engine };
  }

  return {
    async reply(position: BoardPosition, level: Level, signal: AbortSignal) {
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS));
      const { createBot, engine } = await load();
      const move = await createBot(level, { engine })(position, { signal });
      await pause;
      return move;
    },
    async hint(position: BoardPosition, signal: AbortSignal) {
      return (await load()).engine.search(position, { timeMs: HINT_MS, signal });
    },
  };
}
