import { type AnyPosition, type GameDefinition, GameError } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../../games';
import { parseSave, type Recording, recordingOfRecord } from '../../storage/recordings';
import { gameOf } from './flags';
import { isSave, reading, readRecords, warn } from './games';
import { readAll } from './source';

/** They are all kept in memory. The whole of WTHOR has fewer. */
const MAX_GAMES = 200_000;

/** A file may switch on a rule that makes it another game, as renju is. */
function variantOf(game: GameDefinition, { options }: AnyPosition): GameDefinition {
  const hasItsSwitch = ({ presets = {} }: GameDefinition) =>
    Object.entries(presets).some(([name, value]) => value === true && options[name as keyof object] === true);
  return BOARD_GAMES.find((other) => other.rules === game.rules && hasItsSwitch(other)) ?? game;
}

/** The games of a file, for `replay`. A broken one is reported, and the rest are still read. */
export function readRecordings(command: Command, file: string): Promise<Recording[]> {
  return reading({ file }, async (source) => {
    if (isSave(source)) return [parseSave((await readAll(source)).toString())];
    const [game, options] = await gameOf(command, source);
    const onWarning = (message: string) => warn(source, message);
    const onFault = ({ message }: Error) => {
      onWarning(message);
      process.exitCode = 1;
    };
    const recordings: Recording[] = [];
    for await (const record of readRecords(game, source, { ...options, onFault, onWarning })) {
      if (recordings.push(recordingOfRecord(variantOf(game, record.position), record)) > MAX_GAMES) {
        throw new GameError('too-large', 'A file to replay can have up to 200,000 games. Split it.');
      }
    }
    if (recordings.length === 0) throw new Error(`${file} has no game to replay.`);
    return recordings;
  });
}
