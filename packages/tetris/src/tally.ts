import { hasLevels, LINES_PER_LEVEL } from './modes';
import type { ResolvedOptions } from './options';
import type { Piece } from './pieces';
import { attackFor, isDifficult, pointsFor } from './scoring';
import type { Spin } from './spin';
import type { Lock } from './state';

/** What a game has earned so far. `TetrisState` describes the fields. */
export class Tally {
  score = 0;
  lines = 0;
  level: number;
  piecesPlaced = 0;
  combo = 0;
  backToBack = false;
  attack = 0;
  lastLock: Lock | null = null;

  constructor(private readonly options: ResolvedOptions) {
    this.level = options.level;
  }

  clone(): Tally {
    return Object.assign(new Tally(this.options), this);
  }

  /** Counts a lock, and returns what it earned. */
  count(piece: Piece, spin: Spin, cleared: readonly number[], perfect: boolean): Lock {
    const lines = cleared.length;
    const difficult = isDifficult(lines, spin);
    const backToBack = difficult && this.backToBack;
    const combo = lines > 0 ? this.combo + 1 : 0;
    const clear = { type: piece.type, lines, spin, perfect, backToBack, combo };
    const points = pointsFor(clear, this.level);
    const attack = attackFor(clear);

    this.piecesPlaced++;
    this.score += points;
    this.combo = combo;
    if (lines > 0) {
      this.backToBack = difficult;
      this.attack += attack;
      this.lines += lines;
      if (hasLevels(this.options.mode))
        this.level = this.options.level + Math.floor(this.lines / LINES_PER_LEVEL);
    }
    this.lastLock = { piece, cleared, spin, perfect, points, backToBack, attack };
    return this.lastLock;
  }
}
