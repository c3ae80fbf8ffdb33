import type { GameDefinition } from '@gridgames/core';
import { readSession, type SavedSession, type SessionState, summaryText } from '@gridgames/session';
import { Button } from '../controls';

interface EarlierGamesProps {
  game: GameDefinition;
  /** Oldest first. */
  records: readonly SavedSession[];
  onOpen(record: SavedSession): void;
}

/** Whether it has more than the computer's opening move. */
function wasPlayed({ history, seats }: SessionState): boolean {
  const start = history.goTo(0);
  return start.variations.some((move) => !seats[1].bot || start.follow(move).variations.length > 0);
}

// Reading a record replays its game, so each is read once.
const states = new WeakMap<SavedSession, SessionState>();

function stateOf(game: GameDefinition, record: SavedSession): SessionState {
  if (!states.has(record)) states.set(record, readSession([game], record));
  return states.get(record)!;
}

export function EarlierGames({ game, records, onOpen }: EarlierGamesProps) {
  const played = records.filter((record) => wasPlayed(stateOf(game, record))).reverse();
  if (played.length === 0) return null;
  return (
    <fieldset className="earlier-games">
      <legend>Earlier games</legend>
      {played.map((record) => (
        <Button key={record.id} onClick={() => onOpen(record)}>
          {summaryText(stateOf(game, record))}
        </Button>
      ))}
    </fieldset>
  );
}
