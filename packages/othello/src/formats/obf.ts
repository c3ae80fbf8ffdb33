import { describeValue, GameError } from '@gridgames/core';
import { cannotHold, type ReadOptions, readText, withoutComment, writeEach } from '@gridgames/core/formats';
import type { Othello, OthelloMove } from '../othello';
import { holdsData, splitBoard, writeBoardLine } from './board-line';
import type { GameRecord } from './record';

/** A line of an OBF file. */
export interface Problem {
  readonly position: Othello;
  /** The known score of some or all legal moves, for the side to move. */
  readonly scores: ReadonlyMap<OthelloMove, number>;
}

export function readScores(position: Othello, text: string): Map<OthelloMove, number> {
  const scores = new Map<OthelloMove, number>();
  for (const field of text.split(/[;,]|(?<=\d)\s+(?=[a-z])/i).filter((field) => field.trim())) {
    const [, written, score] = /^([^:]+):\s*([-+]?\d+(?:\.\d+)?)$/.exec(field.trim()) ?? [];
    if (!written)
      throw new GameError(
        'malformed',
        `${describeValue(field.trim())} is not a move and score such as "G8:+18".`,
      );
    const move = position.parseMove(written);
    // For its refusal, should the move be illegal.
    position.play(move);
    scores.set(move, Number(score) + 0);
  }
  return scores;
}

export function writeScores({ position, scores }: Problem): string {
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  const written = (move: OthelloMove) => (move === 'pass' ? 'PS' : position.formatMove(move).toUpperCase());
  return ranked.map(([move, score]) => `${written(move)}:${score < 0 ? '' : '+'}${score};`).join(' ');
}

function readProblem(line: string): Problem {
  const [position, rest] = splitBoard(withoutComment(line));
  // Where Edax knows no move, it writes the position's score alone.
  return { position, scores: readScores(position, rest.replace(/^\s*;\s*[-+]\d+\s*(?:;|$)/, '')) };
}

/** Reads an OBF file, or a Zebra script: a board line, and perhaps scored moves, on each line. */
export function readObf(text: string, options?: ReadOptions): Iterable<Problem> {
  return readText(text, { open: () => null, holdsData, readLine: readProblem }, options);
}

export function writeProblem({
  position,
  scores = new Map(),
}: Pick<Problem, 'position'> & Partial<Problem>): string {
  if (position.options.size !== 8) throw cannotHold('OBF', 'a board other than 8x8');
  const written = writeScores({ position, scores });
  // What could not be read back is refused now.
  readScores(position, written);
  return `${`${writeBoardLine(position)}; ${written}`.trimEnd()}\n`;
}

/** Writes 8x8 positions as OBF, with their scored moves best first. */
export function writeObf(problems: Iterable<Pick<Problem, 'position'> & Partial<Problem>>): string {
  return writeEach('othello', problems, writeProblem);
}

export function problemOfRecord({ position, tags }: GameRecord): Problem {
  const stillApply = position.moves().length === 0;
  return { position, scores: readScores(position, (stillApply && tags.scores) || '') };
}
