import type {
  Draft as AnyDraft,
  GameRecord as AnyRecord,
  ReadRecord,
  Warnings,
} from '@gridgames/core/formats';
import type { Othello } from '../othello';

/** A game of Othello as a file has it. `result` is Black's margin in discs. */
export type GameRecord = AnyRecord<Othello>;
/** A record as the readers give it, with its `history`. */
export type OthelloRecord = ReadRecord<Othello>;
export type Draft = AnyDraft<Othello>;

/** For reading where there is nobody to tell. */
export const NO_WARNINGS: Warnings = { warn() {}, warnOnce() {} };

/** The margin of disc counts such as "34-30". "1-0" names a winner, as in chess, and gives none. */
export function marginOf(score: string, { options }: Othello): number | undefined {
  if (score === '1/2-1/2') return 0;
  const [, black, white] = /^\s*(\d+)\s*[-:–]\s*(\d+)\s*$/.exec(score) ?? [];
  const discs = Number(black) + Number(white);
  return discs > 1 && discs <= options.size ** 2 ? Number(black) - Number(white) : undefined;
}
