import { GameError } from '@gridgames/core';
import {
  type Draft as AnyDraft,
  type GameRecord as AnyRecord,
  type MoveReader,
  playTree,
  type Warnings,
  type WrittenNode,
  writtenNode,
} from '@gridgames/core/formats';
import type { TicTacToe, TicTacToeOptions } from '../tictactoe';

/** A game of tic-tac-toe, gomoku or renju, as a file has it. `result` is 1 if Black (X) won, -1 if White did, and 0 for a draw. */
export type GameRecord = AnyRecord<TicTacToe>;
export type Draft = AnyDraft<TicTacToe>;

export const GOMOKU_SIDE = 15;
export const GOMOKU_CONNECT = 5;

/** The rules that a file names, by Gomocup's words and numbers and by those of the clubs; null for any other. */
export function rulesNamed(name: string): TicTacToeOptions | null {
  const five = { connect: GOMOKU_CONNECT, exact: false, misere: false, renju: false };
  if (/^(?:4|renju|rif|yamaguchi|soosyrv|taraguchi)/i.test(name.trim())) return { ...five, renju: true };
  if (/^(?:1$|standard)/i.test(name.trim())) return { ...five, exact: true };
  if (/^(?:0$|freestyle|fastgame)/i.test(name.trim())) return five;
  if (/^(?:[89]$|caro)/i.test(name.trim()))
    throw new GameError('wrong-game', 'This is a game of caro, whose rules differ.');
  return null;
}

/** The name that {@link rulesNamed} knows these rules by, if it does. */
export function nameOfRules({ connect, exact, misere, renju }: TicTacToe['options']): string | null {
  if (connect !== GOMOKU_CONNECT || misere) return null;
  if (renju) return 'Renju';
  return exact ? 'Standard' : 'Freestyle';
}

/** The rules of a file that gives its board. Where it names none, they are the caller's, or else gomoku's. */
export function rulesOfFile(
  rows: number,
  cols: number,
  named: TicTacToeOptions | null,
  given: TicTacToeOptions,
): TicTacToeOptions {
  const connect = given.connect ?? Math.min(GOMOKU_CONNECT, Math.max(rows, cols));
  return { ...given, connect, ...named, rows, cols };
}

/** What the board shows, if the game is over. */
function resultOf({ outcome }: TicTacToe): number | undefined {
  if (!outcome) return undefined;
  if (outcome.kind === 'draw') return 0;
  return outcome.winner === 1 ? 1 : -1;
}

/** The square of the foul that ended a record, if one did. */
export function foulOf({ position, tags }: GameRecord): number | null {
  const [name] = /[a-z]\d+/.exec(tags.foul ?? '') ?? [];
  const square = name ? position.parseMove(name) : null;
  return square !== null && position.foulAt(square) ? square : null;
}

/** Plays a file's moves. A game that ends in a foul stops before it, and is White's win. */
export function playMoves(
  start: TicTacToe,
  root: WrittenNode,
  readMove: MoveReader<TicTacToe>,
  warnings: Warnings,
): Draft {
  let foul: string | null = null;
  const readOrStop: typeof readMove = (position, written, isLast) => {
    const moves = readMove(position, written, isLast);
    if (!isLast || moves.length === 0) return moves;
    const kind = !position.outcome && position.foulAt(moves[0]!);
    if (!kind) return moves;
    foul = `${position.formatMove(moves[0]!)}, ${kind.replace('-', ' ')}`;
    return [];
  };
  const played = playTree(start, root, readOrStop, warnings);
  if (!foul) return { ...played, result: resultOf(played.position), tags: new Map() };
  warnings.warn(`Black's last move is a foul (${foul}). The game stops before it, and White wins.`);
  return { ...played, result: -1, tags: new Map(Object.entries({ ending: 'foul', foul })) };
}

/** The same for moves without notes. `squareOf` gives a written move's square. */
export function playList(
  start: TicTacToe,
  moves: readonly string[],
  warnings: Warnings,
  squareOf = (move: string) => start.parseMove(move),
): Draft {
  const root = writtenNode(null);
  let last = root;
  for (const move of moves) {
    last.children.push(writtenNode(move));
    last = last.children[0]!;
  }
  return playMoves(start, root, (_, { move }) => [squareOf(move)], warnings);
}
