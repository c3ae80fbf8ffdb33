import type { Piece, Tetris } from '@gridgames/tetris';
import type { BotPlayer } from '@gridgames/tetris/engine';
import { LatestTask } from './latest-task';

const loadEngine = () => import('@gridgames/tetris/engine');

/** Plays a game at a steady pace, from the moment that the engine has loaded. */
export class ComputerPlayer {
  private player: BotPlayer | null = null;
  private readonly loading = new LatestTask();

  constructor(game: Tetris, piecesPerSecond: number) {
    this.loading.run(async (signal) => {
      const { BotPlayer } = await loadEngine();
      if (!signal.aborted) this.player = BotPlayer.create(game, { piecesPerSecond });
    });
  }

  update(): void {
    this.player?.update();
  }

  stop(): void {
    this.loading.cancel();
    this.player?.stop();
  }
}

/** Asks the bot where a person's piece should go. */
export class Adviser {
  private advice: { readonly piece: Piece; readonly piecesPlaced: number } | null = null;
  private readonly asking = new LatestTask();

  constructor(
    private readonly game: Tetris,
    private readonly redraw: () => void,
  ) {}

  /** Null once the piece that it was for has locked. */
  get suggestion(): Piece | null {
    return this.advice?.piecesPlaced === this.game.state.piecesPlaced ? this.advice.piece : null;
  }

  ask(): void {
    const { state } = this.game;
    if (!state.piece) return;
    this.asking.run(async (signal) => {
      const { piece } = await (await loadEngine()).createBot()(state, { signal });
      this.advice = { piece, piecesPlaced: state.piecesPlaced };
      this.redraw();
    });
  }

  stop(): void {
    this.asking.cancel();
  }
}
