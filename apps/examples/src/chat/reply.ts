// A chat bot's core. It remembers nothing: the host keeps one string for each conversation, in any database.
import { GameError, GameHistory, isGameError, type Random } from '@gridgames/core';
import type { Level } from '@gridgames/core/bots';
import { type BoardGame, type BoardHistory, findGame, LEVELS, playAndPass } from '../board-games';
import { drawBoard, emojiOf } from './emoji';

export interface Reply {
  readonly text: string;
  /** JSON to store, and to hand back with the conversation's next message. */
  readonly stored: string | null;
}

interface Session {
  readonly game: BoardGame;
  readonly level: Level;
  readonly history: BoardHistory;
}

const PERSON = 1;
const BOT = 2;

export const HELP = [
  'Say "new connect four", "new tic-tac-toe" or "new othello".',
  `Add a level if you like: ${LEVELS.join(', ')}.`,
  'Then send a move such as "4" or "d3", or "undo" or "board".',
].join('\n');

/** Answers one message. A message that is refused leaves `stored` as it was. */
export async function reply(stored: string | null, message: string, random?: Random): Promise<Reply> {
  const [command, ...words] = message.trim().toLowerCase().split(/\s+/);
  try {
    if (command === 'new') return show(start(words));
    if (stored === null || command === 'help' || !command) return { text: HELP, stored };
    const session = load(stored);
    if (command === 'board') return show(session);
    if (command === 'undo') return undo(session);
    return await playRound(session, message, random);
  } catch (error) {
    if (isGameError(error)) return { text: error.message, stored };
    throw error;
  }
}

function start(words: string[]): Session {
  const level = LEVELS.find((level) => words.includes(level)) ?? 'medium';
  const game = findGame(words.filter((word) => word !== level).join(''));
  if (!game) throw new GameError('invalid-options', `I do not know that game or level.\n${HELP}`);
  return { game, level, history: GameHistory.from(game.rules.create()) };
}

function load(stored: string): Session {
  try {
    const { level, position } = JSON.parse(stored);
    const game = findGame(position.game);
    if (!game || !LEVELS.includes(level)) throw new Error('Its game or level is unknown.');
    const loaded = game.rules.fromJSON(position);
    return { game, level, history: GameHistory.from(loaded.start, loaded.moves()) };
  } catch (error) {
    const reason = isGameError(error) ? ` ${error.message}` : '';
    throw new GameError(
      'malformed',
      `The stored game is damaged.${reason} Say "new" and a game to replace it.`,
    );
  }
}

function undo(session: Session): Reply {
  const history = session.history.undo(PERSON);
  return show({ ...session, history }, history === session.history ? ['There is nothing to undo.'] : []);
}

async function playRound(session: Session, message: string, random?: Random): Promise<Reply> {
  let history = playAndPass(session.history, session.history.current.parseMove(message));
  const news = history.moves.at(-1) === 'pass' ? ['I have no move, so I pass.'] : [];

  const bot = (await session.game.loadEngine()).createBot(session.level);
  while (!history.current.outcome && history.current.turn === BOT) {
    const move = await bot(history.current, { random });
    news.push(`I play ${history.current.formatMove(move)}.`);
    history = playAndPass(history, move);
    if (history.moves.at(-1) === 'pass') news.push('You have no move, so you pass.');
  }
  return show({ ...session, history }, news);
}

function show({ level, history: { current: position } }: Session, news: string[] = []): Reply {
  const { outcome } = position;
  let status = `Your move, ${emojiOf(position, PERSON)}.`;
  if (outcome?.kind === 'draw') status = 'A draw.';
  if (outcome?.kind === 'win') status = outcome.winner === PERSON ? 'You win!' : 'I win.';
  return {
    text: `${drawBoard(position)}\n${[...news, status].join(' ')}`,
    stored: JSON.stringify({ level, position }),
  };
}
