// Whatever can be replayed: a stored game, a library's save, or a game from another program's file.
import {
  type AnyPosition,
  checkChoice,
  checkObject,
  type GameDefinition,
  GameHistory,
  type Piece,
  type Player,
} from '@gridgames/core';
import type { GameRecord } from '@gridgames/core/formats';
import {
  type Ending,
  endingOfRecord,
  nameError,
  normalizeName,
  openSave,
  participantText,
  resultText,
} from '@gridgames/session';
import { Replay } from '@gridgames/tetris';
import { BOARD_GAMES } from '../games';
import { parseJson } from './fields';
import { FORMAT } from './game-file';
import { parseStoredGame, type StoredGame } from './library';
import type { AnalysisStart } from './sessions';

export type Seats = Readonly<Record<Player, { readonly name: string; readonly piece: Piece }>>;

/** A session's state is one too. */
export interface BoardRecording {
  readonly game: GameDefinition;
  /** After the last move of the main line. */
  readonly final: AnyPosition;
  /** With the variations, where a stored game has them. */
  readonly history?: GameHistory<AnyPosition>;
  readonly seats: Seats;
  readonly ending: Ending | null;
  /** Player 1's margin as a file records it, which may decide a game that the board does not. */
  readonly recordedMargin?: number;
}

export type Recording = BoardRecording | Replay;

function plainRecording(
  game: GameDefinition,
  final: AnyPosition,
  names: (string | undefined)[] = [],
): BoardRecording {
  const seat = (index: 0 | 1) => ({
    name: normalizeName(names[index] ?? '') || `Player ${index + 1}`,
    piece: game.pieces[0]![index],
  });
  return { game, final, seats: { 1: seat(0), 2: seat(1) }, ending: null };
}

export function recordingOf(stored: StoredGame): Recording {
  if (stored.kind === 'tetris') return Replay.fromJSON(stored.tetris.game.toJSON());
  const { game, final, history, seats, ending } = stored.state;
  const seat = (player: Player) => ({ name: participantText(seats[player]), piece: seats[player].piece });
  return { game, final, history: history.mainLine(), seats: { 1: seat(1), 2: seat(2) }, ending };
}

/** A game that the app or a library saved. */
export function parseSave(text: string): Recording {
  const save = checkObject('A save', parseJson(text), 'malformed');
  const name = checkChoice(
    'game',
    save.game,
    [FORMAT, 'tetris', 'history', ...new Set(BOARD_GAMES.map((game) => game.rules.id))],
    'wrong-game',
  );
  if (name === FORMAT) return recordingOf(parseStoredGame('', text));
  if (name === 'tetris') return Replay.fromJSON(save);
  const { game, from } = openSave(BOARD_GAMES, save);
  return { ...plainRecording(game, from.mainLine().current), history: from };
}

/** A game from a file, to replay. */
export function recordingOfRecord(game: GameDefinition, record: GameRecord<AnyPosition>): BoardRecording {
  const { position, black, white, result } = record;
  return {
    ...plainRecording(game, position, [black, white]),
    history: record.history,
    ending: endingOfRecord(record),
    recordedMargin: result,
  };
}

/** A game's moves and names, to put on an analysis board. */
export function analysisOf(
  { game, final, history, seats }: BoardRecording,
  index = final.moves().length,
): AnalysisStart {
  const from = (history?.mainLine() ?? GameHistory.from(final.start, final.moves())).goTo(index);
  const seat = (player: Player) => ({
    name: nameError(seats[player].name) ? undefined : seats[player].name,
    piece: seats[player].piece.name,
  });
  return { kind: 'analysis', game, from, players: [seat(1), seat(2)] };
}

/** The result on the board; or, where that has none, the one in the file. */
export function recordedResultText(recording: BoardRecording): string {
  const { game, final, seats, ending, recordedMargin: margin } = recording;
  if (final.outcome || ending || margin === undefined) return resultText(recording);
  if (margin === 0) return 'Draw, as recorded.';
  return `${seats[margin > 0 ? 1 : 2].name} wins${game.tally ? ` by ${Math.abs(margin)}` : ''}, as recorded.`;
}
