import type { AnyPosition, GameDefinition } from '@gridgames/core';
import type { Engine, Evaluation } from '@gridgames/core/bots';
import { Errand } from '../../match/errand';
import { engineOf } from '../../match/opponents';

/** So that a board left open does not keep a core busy for ever. */
const LONGEST_ANALYSIS_MS = 30_000;

/** Scores every move of the position on show. It has its own engine, so that the computer's moves never wait for it. */
export class Analyst {
  /** Best first, and improving as the engine thinks; null while analysis is off. */
  moves: readonly Evaluation<unknown>[] | null = null;
  private engine: Promise<Engine<AnyPosition>> | null = null;
  private readonly errand = new Errand();

  constructor(
    private readonly game: GameDefinition,
    private readonly redraw: () => void,
  ) {}

  toggle(position: AnyPosition | null): void {
    this.errand.cancel();
    this.moves = this.moves ? null : [];
    this.show(position);
  }

  /** Null for a position that is not to be analysed. */
  show(position: AnyPosition | null): void {
    if (!this.moves) return;
    this.moves = [];
    this.errand.run(async (signal) => {
      if (!position || position.outcome) return;
      this.engine ??= engineOf(this.game).then((entry) => entry.createEngine());
      const onProgress = (moves: readonly Evaluation<unknown>[]) => {
        if (signal.aborted) return;
        this.moves = moves;
        this.redraw();
      };
      await (await this.engine).analyze(position, { timeMs: LONGEST_ANALYSIS_MS, signal, onProgress });
    });
  }

  close(): void {
    this.errand.cancel();
    this.engine?.then((engine) => engine.dispose());
  }
}
