// Whatever can be replayed: a stored game, a library's save, or the games of an Othello file.

import type { AnyPosition, GameDefinition, Piece } from '@gridgames/core';
import { checkChoice, checkObject, type Player } from '@gridgames/core';
import { othello } from '@gridgames/othello/definition';
import { Replay } from '@gridgames/tetris';
import { BOARD_GAMES } from '../games';
import { lookOf } from '../match/flow';
import { tidyName } from '../match/setup';
import { parseJson } from './fields';
import { openOthelloFile, readText } from './files';
import { FORMAT } from './game-file';
import { parseStoredGame, type StoredGame } from './library';
import { opponentName } from './summary';

export interface BoardRecording {
  readonly game: GameDefinition;
  /** After the last move. */
  readonly position: AnyPosition;
  readonly players: Readonly<Record<Player, { readonly name: string; readonly look: Piece }>>;
  readonly resigned: Player | null;
  /** Player 1's margin as a file records it, which may decide a game that the board does not. */
  readonly recordedMargin?: number;
}

export type Recording = BoardRecording | Replay;

function plainRecording(
  game: GameDefinition,
  position: AnyPosition,
  names: (string | undefined)[] = [],
): BoardRecording {
  const player = (index: 0 | 1) => ({
    name: tidyName(names[index] ?? '') || `Player ${index + 1}`,
    look: game.pieces[0]![index],
  });
  return { game, position, players: { 1: player(0), 2: player(1) }, resigned: null };
}

export function recordingOf(stored: StoredGame): Recording {
  if ('tetris' in stored) return Replay.fromJSON(stored.tetris.save.toJSON());
  const { setup } = stored;
  const { game, position, entrants, earlierGames, resigned } = setup;
  const player = (seat: Player) => ({
    name: opponentName(entrants[earlierGames.seats[seat]]),
    look: lookOf(setup, earlierGames, seat),
  });
  return { game, position, players: { 1: player(1), 2: player(2) }, resigned };
}

export const isSave = (path: string) => /\.json$/i.test(path);

/** A game that the app or a library saved. */
export function readSave(path: string): Recording {
  const text = readText(path);
  const save = checkObject('A save', parseJson(text), 'malformed');
  const name = checkChoice(
    'game',
    save.game,
    [FORMAT, 'tetris', ...new Set(BOARD_GAMES.map((game) => game.rules.id))],
    'wrong-game',
  );
  if (name === FORMAT) return recordingOf(parseStoredGame(path, text));
  if (name === 'tetris') return Replay.fromJSON(save);
  const game = BOARD_GAMES.find(({ rules }) => rules.id === name)!;
  return plainRecording(game, game.rules.fromJSON(save));
}

/** `onFault` gets each broken game of a file that has several. */
export function readRecordings(path: string, onFault: (error: Error) => void): Recording[] {
  if (isSave(path)) return [readSave(path)];
  return Array.from(openOthelloFile(path)({ onFault }), ({ position, black, white, result, tags }) => {
    const resigned = tags.ending === 'resigned' && result && !position.outcome ? (result > 0 ? 2 : 1) : null;
    return { ...plainRecording(othello, position, [black, white]), resigned, recordedMargin: result };
  });
}
