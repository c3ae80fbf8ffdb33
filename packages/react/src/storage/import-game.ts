import type { AnyPosition, GameDefinition, GameHistory } from '@gridgames/core';
import { readSession, type SessionState } from '@gridgames/session';
import type { BrowserStore } from './browser-store';
import { storedState } from './game-slot';

type History = GameHistory<AnyPosition>;

/** Such as 2027-03-01T09-30-00-000Z-othello-1a2b3c4d.json. */
const APP_FILE_NAME = /^\d{4}-\d\d-\d\dT[\w-]{1,80}\.json$/;

/** Whether every move, comment and mark of one tree is in the other. */
function isPartOf(part: History, whole: History): boolean {
  const pending = [[part.goTo(0), whole.goTo(0)] as const];
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [ours, theirs] = pair;
    if ((ours.comment && ours.comment !== theirs.comment) || (ours.mark && ours.mark !== theirs.mark))
      return false;
    for (const move of ours.variations) {
      if (!theirs.variations.includes(move)) return false;
      pending.push([ours.follow(move), theirs.follow(move)]);
    }
  }
  return true;
}

function isEarlierCopy(earlier: SessionState, later: SessionState): boolean {
  const resultOf = ({ final, ending }: SessionState) => JSON.stringify([final.toJSON(), ending]);
  return (
    earlier.savedAt <= later.savedAt &&
    (!earlier.outcome || resultOf(earlier) === resultOf(later)) &&
    isPartOf(earlier.history, later.history)
  );
}

/**
 * Adds one of the terminal app's game files to a store, unless it is there already. Of two copies of a board game,
 * the later takes the earlier's place if it has all that the earlier has; otherwise both are kept.
 * A game that is none of `games`, such as Tetris, is the caller's to check.
 * @returns whether the store has changed.
 * @throws GameError as `readSession` does, or an error that says why the game cannot be saved.
 */
export function importGame(
  store: BrowserStore,
  games: readonly GameDefinition[],
  record: { readonly kind: string; readonly startedAt: string },
  fileName = '',
): boolean {
  const alike = store.state.files.filter(({ data }) => data.startedAt === record.startedAt);
  const state = games.some(({ id }) => id === record.kind) ? readSession(games, record) : null;
  if (alike.some(({ data }) => JSON.stringify(data) === JSON.stringify(record))) return false;

  // It keeps its name, so that it goes back into the same file.
  const isNameFree = APP_FILE_NAME.test(fileName) && !store.state.files.some(({ name }) => name === fileName);
  let name = isNameFree ? fileName : undefined;
  for (const file of alike) {
    const stored = storedState(games, file);
    if (!state || stored?.id !== state.id) continue;
    if (isEarlierCopy(state, stored)) return false;
    if (isEarlierCopy(stored, state)) name = file.name;
  }
  store.open(name).save(record);
  return true;
}
