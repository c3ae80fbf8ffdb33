import { checkObject, describeValue, GameError } from '@gridgames/core';
import { Tetris } from '@gridgames/tetris';
import { isSpeed } from '../menus/tetris-plan';
import { flagField } from './fields';

/** A game of Tetris as it is stored. The games turn themselves into the library's saves. */
export interface TetrisRecord {
  readonly save: Tetris;
  /** Whether the player asked for a suggestion. */
  readonly assisted: boolean;
  /** Whether the player gave it up for a new game. */
  readonly abandoned: boolean;
  /** The computer's side of a match, and its pieces a second. */
  readonly rival: { readonly save: Tetris; readonly speed: number } | null;
}

function readRival(value: unknown): TetrisRecord['rival'] {
  const { save, speed } = checkObject('rival', value, 'malformed');
  if (!isSpeed(speed)) throw new GameError('malformed', `${describeValue(speed)} is no speed.`);
  return { save: Tetris.fromJSON(save), speed };
}

export function readTetrisRecord(record: Record<string, unknown>): TetrisRecord {
  return {
    save: Tetris.fromJSON(record.save),
    assisted: flagField('assisted', record.assisted),
    abandoned: flagField('abandoned', record.abandoned),
    rival: record.rival === null ? null : readRival(record.rival),
  };
}

/** Null unless this is a match that one side has lost. */
export function versusResult({ save, rival }: TetrisRecord): 'win' | 'loss' | 'draw' | null {
  const [hasLost, hasRivalLost] = [save, rival?.save].map((game) => game?.state.status === 'topped-out');
  if (!rival || !(hasLost || hasRivalLost)) return null;
  return hasLost === hasRivalLost ? 'draw' : hasLost ? 'loss' : 'win';
}

export function isOver(record: TetrisRecord): boolean {
  return record.abandoned || record.save.state.status !== 'playing' || versusResult(record) !== null;
}
