import { GameError } from '@gridgames/core';
import type { Othello } from '@gridgames/othello';
import {
  detectFormat,
  type GameRecord,
  readGames,
  readLine,
  writeBoardLine,
} from '@gridgames/othello/formats';
import { openOthelloFile } from '../../storage/files';
import type { PositionFormats, Reading } from './positions';

function* positionsOf(records: Iterable<GameRecord>, { onFault }: Reading): Generator<Othello> {
  for (const { position, tags } of records) {
    // In GGF's type, "a" is the game where fewer discs win.
    if (!/a/i.test(tags.TY ?? '')) yield position;
    else
      onFault(
        new GameError('wrong-game', 'A game of anti-Othello was skipped: the engine does not play it.'),
      );
  }
}

export const othelloFormats: PositionFormats<Othello> = {
  read: (text, options) => readLine(text, options).position,
  readLine: (line, options) => readLine(line, options).position,
  startsRecords: (line) => /^\s*\d+\./.test(line) || ['ggf', 'pgn'].includes(detectFormat(line)),
  readRecords: (text, reading) => positionsOf(readGames(text, reading), reading),
  openFile(path) {
    const read = openOthelloFile(path);
    return (reading) => positionsOf(read({ ...reading.options, onFault: reading.onFault }), reading);
  },
  name: (position) => (position.start.toJSON().start ? writeBoardLine(position) : position.toNotation()),
};
