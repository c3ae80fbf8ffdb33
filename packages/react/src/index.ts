/**
 * A board for any of the board games; screens for a game, its review, puzzles and analysis; and a store in the browser.
 *
 * ```tsx
 * import { othello } from '@gridgames/othello/definition';
 * import { Board } from '@gridgames/react';
 *
 * export default function Opening() {
 *   return <Board game={othello} position={othello.rules.fromNotation('f5d6')} />;
 * }
 * ```
 *
 * @module @gridgames/react
 */

export type { BoardColors, DrawingOptions, Place } from '@gridgames/core/svg';
export { Board, type BoardProps } from './board/board';
export { PieceIcon, type PieceIconProps } from './board/picture';
export { type LinkedGame, readLink, writeLink } from './links';
export { Button, type ButtonProps } from './parts/button';
export { ChancesGraph, type ChancesGraphProps } from './parts/chances-graph';
export { Clock, type ClockProps } from './parts/clock';
export { MoveList, type MoveListProps } from './parts/move-list';
export { SetupForm, type SetupFormProps } from './parts/setup-form';
export { AnalysisBoard, type AnalysisBoardProps } from './screens/analysis-board';
export { Game, type GameProps } from './screens/game';
export { Puzzle, type PuzzleProps } from './screens/puzzle';
export { Review, type ReviewProps } from './screens/review';
export {
  type BrowserStore,
  createBrowserStore,
  type GameFile,
  type KeyValueStorage,
  type StoredFile,
  type StoreState,
  useStore,
} from './storage/browser-store';
export { createGameSlot, type GameSlot, type SlotState, storedState, useGameSlot } from './storage/game-slot';
export { importGame } from './storage/import-game';
export { useSession } from './use-session';
