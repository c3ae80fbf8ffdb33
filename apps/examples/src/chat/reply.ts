// A chat bot's core. It remembers nothing: the host keeps one string for each conversation, in any database.
import { GameError, isGameError, type Random } from '@gridgames/core';
import { boardToSvg } from '@gridgames/core/svg';
import {
  createSession,
  DEFAULT_BOT,
  loadSession,
  parseBot,
  REFUSALS,
  type Session,
  statusText,
} from '@gridgames/session';
import { renderAsync } from '@resvg/resvg-js';
import { BOARD_GAMES, findGame } from '../board-games';
import { emojiBoard, emojiOf } from './emoji';

export interface Reply {
  readonly text: string;
  /** A PNG file of the board, to attach. A refusal has none. */
  readonly png?: Buffer;
  /** JSON to store, and to hand back with the conversation's next message. */
  readonly stored: string | null;
}

export const HELP = [
  `Say "new" and a game: ${BOARD_GAMES.map(({ title }) => title).join(', ')}.`,
  'Add a level if you like: easy, medium, hard, master, or 1 to 20.',
  'Then send a move such as "4" or "d3", or "undo", "hint", "resign" or "board".',
].join('\n');

/** Answers one message. A message that is refused leaves `stored` as it was. `random` seeds a new game. */
export async function reply(stored: string | null, message: string, random?: Random): Promise<Reply> {
  const [command, ...words] = message.trim().toLowerCase().split(/\s+/);
  if (command !== 'new' && (stored === null || command === 'help' || !command)) return { text: HELP, stored };
  let session: Session | undefined;
  try {
    session = command === 'new' ? start(words, random) : load(stored!);
    // The computer may still owe a move, if its engine failed the last time.
    await session.idle();
    const earlier = session.state.events;
    const refusal = command === 'new' ? null : obey(session, command!, message);
    if (refusal) return { text: refusal, stored };
    await session.idle();
    return await show(
      session,
      session.state.events.filter((event) => !earlier.includes(event)),
    );
  } catch (error) {
    if (isGameError(error)) return { text: error.message, stored };
    throw error;
  } finally {
    session?.dispose();
  }
}

function start(words: string[], random?: Random): Session {
  // Any one word may be the level, but "connect 4" is a game.
  for (const skipped of [-1, ...words.keys()]) {
    const game = findGame(words.filter((_, index) => index !== skipped).join(''));
    const bot = skipped < 0 ? DEFAULT_BOT : parseBot(words[skipped]!);
    if (game && bot) return createSession(game, { players: [{}, { bot }], seed: random?.int(2 ** 32) });
  }
  throw new GameError('invalid-options', `I do not know that game or level.\n${HELP}`);
}

function load(stored: string): Session {
  try {
    const data = JSON.parse(stored);
    const game = data.level && findGame(data.position.game);
    if (!game) return loadSession(BOARD_GAMES, data);
    // The first release stored only a level and a position.
    return createSession(game, {
      players: [{}, { bot: data.level }],
      from: game.rules.fromJSON(data.position),
    });
  } catch (error) {
    const reason = isGameError(error) ? ` ${error.message}` : '';
    throw new GameError(
      'malformed',
      `The stored game is damaged.${reason} Say "new" and a game to replace it.`,
    );
  }
}

/** Returns why there was nothing to do, if so. */
function obey(session: Session, command: string, message: string): string | null {
  if (command === 'undo' || command === 'resign') return session[command]() ? null : REFUSALS[command];
  if (command === 'hint') session.hint();
  else if (command !== 'board') session.play(session.state.position.parseMove(message));
  return null;
}

async function show(session: Session, events: readonly { text: string }[]): Promise<Reply> {
  const { state } = session;
  const { game, position, status, hint, failures } = state;
  const standing =
    status === 'to-move' ? `${statusText(state)}, ${emojiOf(game, position.turn)}.` : statusText(state);
  const news = [...events.map(({ text }) => text), ...failures.map(({ message }) => message), standing];
  const picture = await renderAsync(boardToSvg(game, position, { marks: hint ? [hint.move] : [] }));
  return {
    text: `${emojiBoard(game, position)}\n${news.join(' ')}`,
    png: picture.asPng(),
    stored: JSON.stringify(session),
  };
}
