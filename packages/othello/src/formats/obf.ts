import { describeValue, GameError } from '@gridgames/core';
import type { Othello, OthelloMove } from '../othello';
import { readBoardLine, writeBoardLine } from './board-line';
import { linesOf, withoutComment, withoutTitle } from './lines';
import { cannotHold, checkText, type GameRecord, type ReadOptions, readEach, writeEach } from './record';

/** A line of an OBF file. */
export interface Problem {
  readonly position: Othello;
  /** The known score of some or all legal moves, for the side to move. */
  readonly scores: ReadonlyMap<OthelloMove, number>;
}

function readScores(position: Othello, text: string): Map<OthelloMove, number> {
  const scores = new Map<OthelloMove, number>();
  for (const field of text.split(';').filter((field) => field.trim())) {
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

function writeScores({ position, scores }: Problem): string {
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  const written = (move: OthelloMove) => (move === 'pass' ? 'PS' : position.formatMove(move).toUpperCase());
  return ranked.map(([move, score]) => `${written(move)}:${score < 0 ? '' : '+'}${score};`).join(' ');
}

export function readProblem(line: string): Problem {
  const [board, ...fields] = line.split(';');
  const position = readBoardLine(board!);
  return { position, scores: readScores(position, fields.join(';')) };
}

/** Reads an OBF file, or a Zebra script: a board line, and perhaps scored moves, on each line. */
export function readObf(text: string, options?: ReadOptions): Iterable<Problem> {
  const lines = withoutTitle(linesOf(checkText(text)));
  return readEach(
    'line',
    lines,
    (line) => (withoutComment(line) ? readProblem(withoutComment(line)) : null),
    options,
  );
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
  return writeEach(problems, writeProblem);
}

export function recordOfProblem(problem: Problem): GameRecord {
  return {
    position: problem.position,
    tags: problem.scores.size > 0 ? { scores: writeScores(problem) } : {},
  };
}

export function problemOfRecord({ position, tags }: GameRecord): Problem {
  const stillApply = position.moves().length === 0;
  return { position, scores: readScores(position, (stillApply && tags?.scores) || '') };
}
