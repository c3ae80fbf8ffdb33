// Whatever can be replayed: a stored game, a library's save, or a game from another program's file.

import type { AnyPosition, GameDefinition, Piece } from '@gridgames/core';
import { checkChoice, checkObject, type Player } from '@gridgames/core';
import type { GameRecord } from '@gridgames/core/formats';
import { Replay } from '@gridgames/tetris';
import { BOARD_GAMES } from '../games';
import { lookOf } from '../match/flow';
import { tidyName } from '../match/setup';
import { parseJson } from './fields';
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

/** A game that the app or a library saved. */
export function parseSave(text: string): Recording {
  const save = checkObject('A save', parseJson(text), 'malformed');
  const name = checkChoice(
    'game',
    save.game,
    [FORMAT, 'tetris', ...new Set(BOARD_GAMES.map((game) => game.rules.id))],
    'wrong-game',
  );
  if (name === FORMAT) return recordingOf(parseStoredGame('', text));
  if (name === 'tetris') return Replay.fromJSON(save);
  const game = BOARD_GAMES.find(({ rules }) => rules.id === name)!;
  return plainRecording(game, game.rules.fromJSON(save));
}

/** A game from a file, to replay. */
export function recordingOfRecord(game: GameDefinition, record: GameRecord<AnyPosition>): BoardRecording {
  const { position, black, white, result, tags } = record;
  const resigned = tags.ending === 'resigned' && result && !position.outcome ? (result > 0 ? 2 : 1) : null;
  return { ...plainRecording(game, position, [black, white]), resigned, recordedMargin: result };
}

/** A saved game, to analyse or to write in another format. */
export function recordOf({ game, position, players, resigned }: BoardRecording): GameRecord<AnyPosition> {
  const { outcome, grid } = position;
  const totals = game.finalScore?.(position);
  // By custom, resigning gives up the whole board.
  const outright = game.tally ? grid.rows * grid.cols : 1;
  let result: number | undefined;
  if (resigned) result = resigned === 1 ? -outright : outright;
  else if (totals) result = totals[1] - totals[2];
  else if (outcome) result = outcome.kind === 'draw' ? 0 : [1, -1][outcome.winner - 1];
  const tags: Record<string, string> = resigned ? { ending: 'resigned' } : {};
  return { position, black: players[1].name, white: players[2].name, result, tags };
}
