// The book is text, one character an entry: "0" is a draw, "A" to "R" are wins that score 1 to 18,
// "a" to "r" are losses, and "." stands where play cannot lead.

const BY_SCORE = 'rqponmlkjihgfedcba0ABCDEFGHIJKLMNOPQR';
const DRAW = 18;

export function writeScore(score: number | undefined): string {
  return score === undefined ? '.' : BY_SCORE[score + DRAW]!;
}

export function readScore(character: string): number | undefined {
  return character === '.' ? undefined : BY_SCORE.indexOf(character) - DRAW;
}
