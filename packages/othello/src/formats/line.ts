// One line of a list: a transcript, or a board and whatever follows it.
import { describeValue, GameError, locateError } from '@gridgames/core';
import { splitTranscript, type Transcript, type Warnings } from '@gridgames/core/formats';
import { Othello, type OthelloOptions, playWritten } from '../othello';
import { looksLikeBoard, splitBoard } from './board-line';
import { looksLikeFen, readFen } from './fen';
import { MOVE } from './moves';
import { readScores, writeScores } from './obf';
import { type Draft, marginOf } from './record';

function playFrom(start: Othello, { moves, score, tags }: Transcript): Draft {
  let position = start;
  for (const [index, written] of (moves.match(/\S+/g) ?? []).entries()) {
    try {
      position = playWritten(position, position.parseMove(written));
    } catch (error) {
      throw locateError(error, `Move ${index + 1}, ${describeValue(written.toLowerCase())}`);
    }
  }
  const result = marginOf(score ?? '', position);
  if (score && result === undefined) tags.set('Result', score);
  return { position, result, tags };
}

/** Egaroucid's list of openings has a name in place of the side to move. No opening has a pass, so the discs tell it. */
function withSide(text: string, { warnOnce }: Warnings): string {
  const [, board, name] = /^([.01]{64})\s+(?!black\b|white\b)(\p{L}[-\p{L}]{2}.*)$/iu.exec(text) ?? [];
  if (!board) return text;
  warnOnce('The side to move is taken from the number of discs.');
  return `${board} ${board.replaceAll('.', '').length % 2} ${name}`;
}

/** After a board come OBF's scored moves, one score, Edax's or Egaroucid's moves, a name, or nothing. */
export function readPosition(text: string, options: OthelloOptions, warnings: Warnings): Draft {
  if (looksLikeFen(text)) return { position: readFen(text), tags: new Map() };
  if (!looksLikeBoard(text)) return playFrom(Othello.create(options), splitTranscript(text, MOVE, warnings));
  const [position, rest] = splitBoard(withSide(text, warnings));
  if (!/^[\s,;]*(?:[a-z]\d+|pa|ps|pass|--)\s*:/i.test(rest))
    return playFrom(position, splitTranscript(rest, MOVE, warnings, { followsBoard: true }));
  return {
    position,
    tags: new Map([['scores', writeScores({ position, scores: readScores(position, rest) })]]),
  };
}

interface QuestGame {
  players?: { name?: unknown }[];
  position?: { moves?: ({ m?: unknown } | null)[] };
}

/** A game as Othello Quest stores it, which Egaroucid takes too. A pass is "-". */
export function readQuestGame(data: Record<string, unknown>): Draft | null {
  const game = (Array.isArray(data.args) ? data.args[0] : data) as QuestGame | undefined;
  const moves = game?.position?.moves;
  if (!Array.isArray(moves)) return null;
  const written = moves.map((move) => move?.m ?? '');
  if (written.some((move) => typeof move !== 'string'))
    throw new GameError('malformed', 'A move, "m", must be text.');
  const [black, white] = [0, 1]
    .map((seat) => game?.players?.[seat]?.name)
    .map((name) => (typeof name === 'string' ? name : undefined));
  return {
    ...playFrom(Othello.create(), {
      moves: written.filter((move) => move !== '-').join(' '),
      tags: new Map(),
    }),
    black,
    white,
  };
}
