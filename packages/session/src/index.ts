/**
 * A board game in progress: turns, bots, passes, undo, variations, clocks, matches, hints, review and stored records.
 * It knows no game, and is handed a definition.
 *
 * ```ts
 * import { connectFour } from '@gridgames/connect-four/definition';
 * import { createSession, statusText } from '@gridgames/session';
 *
 * const session = createSession(connectFour, { players: [{}, { bot: 'easy' }] });
 * session.play(3);
 * await session.idle();
 * console.log(statusText(session.state)); // Your move
 * ```
 *
 * @module @gridgames/session
 */

export { GameError, isGameError } from '@gridgames/core';
export { BOTS, type BotName, botText, DEFAULT_BOT, loadBot, parseBot } from './bots';
export { type Clock, clockText, parseTimeControl, type TimeControl } from './clock';
export { scoreText, shortScore, verdictText } from './evaluations';
export {
  headlineText,
  legalMovesText,
  matchResultText,
  matchScoreText,
  participantText,
  playerText,
  promptText,
  REFUSALS,
  resultText,
  statusText,
  summaryText,
  variationResultText,
} from './messages';
export { type CustomBot, nameError, normalizeName, type Participant, type Seat } from './players';
export { readSession, type SavedSession } from './record';
export { createSession, type LoadOptions, loadSession, type SessionOptions } from './session';
export type { Session } from './session-type';
export type { GameSetup } from './setup';
export type { Aid, Ending, Failure, Review, SessionEvent, SessionFacts, SessionState } from './state';
export { type GameResult, type PlayerRecord, playerRecords, resultsOf } from './statistics';
export type { GameStore } from './store';
