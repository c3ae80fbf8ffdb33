import type { Playback } from './playback';

const INPUTS_PER_CHECKPOINT = 256;

/** Copies of a game along its inputs, so that any moment of it is a short playback away. */
export class Checkpoints {
  private readonly kept: Playback[] = [];

  /** Keeps a copy if it is the first, or far enough past the last. */
  offer(playback: Playback): void {
    const last = this.kept.at(-1);
    if (!last || playback.played >= last.played + INPUTS_PER_CHECKPOINT) this.kept.push(playback.clone());
  }

  /** The last for which `isEarly` holds, or else the first. It is not to be played on; its clone is. */
  last(isEarly: (playback: Playback) => boolean): Playback {
    let low = 0;
    let high = this.kept.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (isEarly(this.kept[middle]!)) low = middle;
      else high = middle - 1;
    }
    return this.kept[low]!;
  }

  /** Forgets those that have played this many inputs or more, but for the first. */
  truncate(inputs: number): void {
    while (this.kept.length > 1 && this.kept.at(-1)!.played >= inputs) this.kept.pop();
  }
}
