import { checkObject, checkOptions, describeValue, GameError, isGameError } from '@gridgames/core';
import type { Connection } from '@gridgames/core/bots';
import { ENGINE_NAME } from '@gridgames/engine-kit/serving';
import { type Bot, createBot } from '../engine/bot';
import { ROTATION_SYSTEMS, type Rules, resolveRules, SPIN_RULES } from '../rules';
import { TbpGame } from './tbp-game';

/** Options of {@link serveTbp}. `rotation` and `spins` are the frontend's rules, unless its `rules` message names them. */
export interface TbpOptions extends Partial<Pick<Rules, 'rotation' | 'spins'>> {
  /** As for `createBot`. */
  nodes?: number;
  /** For the `info` message. */
  version?: string;
}

function parseMessage(line: string): Record<string, unknown> {
  try {
    return checkObject('A message', JSON.parse(line.trim()), 'malformed');
  } catch {
    throw new GameError('malformed', `${describeValue(line)} is not a JSON object.`);
  }
}

function isAbsentOrOneOf(value: unknown, choices: readonly unknown[]): boolean {
  return value === undefined || choices.includes(value);
}

async function suggest(game: TbpGame | null, bot: Bot, rules: Rules): Promise<object[]> {
  const view = game?.view;
  if (!view) return [];
  const { piece, spin } = await bot({ ...view, rules });
  return [{ location: piece, spin }];
}

/**
 * Plays as a bot of the Tetris Bot Protocol until `quit` or the end of the lines.
 *
 * A message that makes no sense gets an `error` with the reason `bad_message` and a `message` for people.
 * The game is then unknown, so suggestions are empty until the next `start`.
 *
 * ```ts
 * import { serveTbp } from '@gridgames/tetris/protocols';
 *
 * const board = Array.from({ length: 40 }, () => Array(10).fill(null));
 * const start = { type: 'start', board, queue: ['T', 'I'], hold: null, combo: 0, back_to_back: false };
 * const lines = [{ type: 'rules' }, start, { type: 'suggest' }].map((message) => JSON.stringify(message));
 * await serveTbp({ lines, send: console.log });
 * ```
 */
export async function serveTbp(connection: Connection, options?: TbpOptions): Promise<void> {
  const {
    nodes,
    version = '',
    ...given
  } = checkOptions(options, ['nodes', 'version', 'rotation', 'spins']) as TbpOptions;
  let rules = resolveRules(given);
  const bot = createBot({ nodes });
  const send = (message: object) => connection.send(JSON.stringify(message));
  let game: TbpGame | null = null;

  send({ type: 'info', name: ENGINE_NAME, version: String(version), author: ENGINE_NAME, features: [] });
  for await (const line of connection.lines) {
    if (line.trim() === '') continue;
    try {
      const message = parseMessage(line);
      switch (message.type) {
        case 'rules': {
          const { rotation = given.rotation, spins = given.spins } = message;
          const isKnown = isAbsentOrOneOf(rotation, ROTATION_SYSTEMS) && isAbsentOrOneOf(spins, SPIN_RULES);
          if (isKnown) rules = resolveRules({ rotation, spins });
          send(isKnown ? { type: 'ready' } : { type: 'error', reason: 'unsupported_rules' });
          break;
        }
        case 'start':
          game = new TbpGame(message);
          break;
        case 'suggest':
          send({ type: 'suggestion', moves: await suggest(game, bot, rules) });
          break;
        case 'play':
          game?.play(message.move);
          break;
        case 'new_piece':
          game?.addPiece(message.piece);
          break;
        case 'stop':
          game = null;
          break;
        case 'quit':
          return;
      }
    } catch (error) {
      if (!isGameError(error)) throw error;
      game = null;
      send({ type: 'error', reason: 'bad_message', message: error.message });
    }
  }
}
