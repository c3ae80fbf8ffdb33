import { shareOfClock } from '@gridgames/engine-kit/serving';
import { NO_MATCH_LIMIT } from './gomocup-text';

/** Few games last this many more moves, and a share of what is left never runs out. */
const MOVES_TO_PLAN_FOR = 20;
/** Kept back from a turn's limit, for a late answer and the way to the manager. */
const TURN_SAFETY_MS = 30;
const TURN_SHARE = 0.95;

/** What the manager has said by INFO. */
export class GomocupInfo {
  rule = 0;
  maxBytes = Infinity;
  private turnMs = Infinity;
  private matchMs = Infinity;
  private matchLeftMs = Infinity;

  /** INFO has no answer, so what cannot be used is passed over. */
  read(text: string): void {
    const [, key = '', digits] = /^(\w+)\s+(-?\d+)$/.exec(text) ?? [];
    const value = Number(digits);
    const clockMs = value < NO_MATCH_LIMIT ? value : Infinity;
    switch (key.toLowerCase()) {
      case 'rule':
        this.rule = value;
        break;
      case 'max_memory':
        this.maxBytes = value > 0 ? value : Infinity;
        break;
      case 'timeout_turn':
        this.turnMs = value;
        break;
      case 'timeout_match':
        this.matchMs = clockMs || Infinity;
        this.resetClock();
        break;
      case 'time_left':
        this.matchLeftMs = clockMs;
    }
  }

  resetClock(): void {
    this.matchLeftMs = this.matchMs;
  }

  /** Not every manager sends time_left. */
  spend(ms: number): void {
    this.matchLeftMs -= ms;
  }

  /** How long to think about a move; Infinity with no clock. */
  get thinkingMs(): number {
    const turnMs = Math.max(0, TURN_SHARE * this.turnMs - TURN_SAFETY_MS);
    return Math.min(turnMs, shareOfClock(this.matchLeftMs, MOVES_TO_PLAN_FOR));
  }

  /** When the move would be late. */
  get leftMs(): number {
    return Math.min(this.turnMs, this.matchLeftMs);
  }
}
