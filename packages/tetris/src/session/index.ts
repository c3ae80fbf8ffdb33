/**
 * A game as an app runs it: alone, in practice, or against the computer; with its record, its high score and its words.
 * The engine is loaded when it is first needed.
 *
 * ```ts
 * import { resultText, TetrisSession } from '@gridgames/tetris/session';
 *
 * const session = TetrisSession.create({ computer: { role: 'versus', speed: 2 } });
 * while (!session.isOver) session.game.tap('hard-drop');
 * console.log(resultText(session)); // You lose
 * session.dispose();
 * ```
 *
 * @module @gridgames/tetris/session
 */

export type { Tile } from '../tiling';
export { readTetrisFile, TetrisFile, type TetrisFileData } from './file';
export { type HighScore, isRace, rankHighScores } from './high-scores';
export type { Hint } from './hints';
export {
  clockText,
  finesseText,
  goalText,
  lockText,
  paceText,
  progressText,
  resultText,
  timeText,
} from './messages';
export { isSpeed, RULE_PRESETS, type RulePreset, rulesName, type TetrisPlan } from './plan';
export { type TetrisRecord, TetrisSession } from './session';
export { rivalName, summaryText } from './summary';
