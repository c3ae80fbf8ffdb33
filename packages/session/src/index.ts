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
  type ExportedGame,
  endingOfRecord,
  exportFormats,
  exportGame,
  gameOfPosition,
  gameRecordOf,
  type OpenedGame,
  openSave,
  openText,
} from './exchange';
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
export { type ListedMove, lineText, MARKS, moveList, moveName } from './move-list';
export { type CustomBot, nameError, normalizeName, type Participant, type Seat } from './players';
export {
  changeProfile,
  EMPTY_PROFILE,
  mergeProfiles,
  type Profile,
  type ProfileStore,
  parseProfile,
  readProfile,
  type SavedPuzzle,
} from './profile';
export { DIFFICULTIES, type Difficulty } from './puzzles/make';
export { type PuzzleOptions, startPuzzles } from './puzzles/puzzles';
export { type Trainer, type TrainerState, tryAgain } from './puzzles/trainer';
export { readSession, type SavedSession } from './record';
export type { ExplainedMove } from './review/explain-move';
export { type ExplainedReview, explainReview, type ReviewedGame } from './review/explain-review';
export {
  type AnalysisBoardOptions,
  createAnalysisBoard,
  createSession,
  type LoadOptions,
  loadSession,
  type SessionOptions,
} from './session';
export type { Session } from './session-type';
export type { GameSetup } from './setup';
export {
  gameSetup,
  levelSuggestion,
  rememberedSetup,
  rememberSetup,
  type SetupField,
  type SetupValues,
  setupFields,
} from './setup-form';
export type { Aid, Ending, Failure, Review, SessionEvent, SessionFacts, SessionState } from './state';
export { type GameResult, type PlayerRecord, pairings, playerRecords, resultsOf } from './statistics';
export type { GameStore } from './store';
