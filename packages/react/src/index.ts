/**
 * A board for any of the board games, and a hook that follows a game in progress.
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
export { Board, type BoardProps } from './board';
export { PieceIcon, type PieceIconProps } from './picture';
export {
  type BrowserStore,
  createBrowserStore,
  type GameFile,
  type KeyValueStorage,
  type StoredFile,
  type StoreState,
  useStore,
} from './storage/browser-store';
export { useSession } from './use-session';
