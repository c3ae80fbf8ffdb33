import { GameError } from '@gridgames/core';
import { GARBAGE, type InputLog, MAX_INPUTS, PRESS, RELEASE, SLIDE } from './input-log';
import type { Simulation } from './simulation';

/** A simulation on its way through recorded inputs. */
export class Playback {
  constructor(
    readonly simulation: Simulation,
    private readonly log: InputLog,
    /** How many inputs have been played. */
    public played = 0,
    private lastInputMs = 0,
  ) {}

  clone(): Playback {
    return new Playback(this.simulation.clone(), this.log, this.played, this.lastInputMs);
  }

  /** Plays all that happened up to and in this millisecond. */
  playTo(timeMs: number): void {
    while (this.nextInputMs <= timeMs) this.playNextInput();
    this.simulation.advanceTo(timeMs);
  }

  /** Plays until this many pieces have locked and the next appears. The game must get that far. */
  playToPiece(piecesPlaced: number, visit: (playback: Playback) => void): void {
    const { simulation } = this;
    while (simulation.tally.piecesPlaced < piecesPlaced) {
      visit(this);
      simulation.advanceTo(this.nextInputMs, piecesPlaced);
      if (simulation.tally.piecesPlaced < piecesPlaced) this.playNextInput();
    }
    simulation.advanceToSpawn();
  }

  /** @throws GameError 'malformed' for an input that no game would have recorded. */
  playNextInput(): void {
    const { simulation, log } = this;
    const input = log.inputAt(this.played);
    this.lastInputMs += log.waitAt(this.played++);
    simulation.advanceTo(this.lastInputMs);
    if (simulation.endReason !== null) throw this.error('comes after the end of the game');

    if (input > GARBAGE) {
      simulation.receiveGarbage(input - GARBAGE);
    } else if (input >= SLIDE) {
      simulation.slide(input - SLIDE);
    } else {
      const key = input % PRESS;
      const isRelease = input >= RELEASE;
      if (simulation.keys.isDown(key) !== isRelease) {
        throw this.error(isRelease ? 'releases a key that is up' : 'presses a key that is down');
      }
      if (!isRelease) simulation.press(key);
      if (isRelease || input < PRESS) simulation.release(key);
    }
    if (this.played === MAX_INPUTS) simulation.end('replay-full');
  }

  private get nextInputMs(): number {
    return this.played < this.log.length ? this.lastInputMs + this.log.waitAt(this.played) : Infinity;
  }

  private error(cause: string): GameError {
    return new GameError('malformed', `The save's input ${this.played} ${cause}.`);
  }
}
