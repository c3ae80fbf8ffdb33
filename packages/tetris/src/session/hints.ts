import type { Board } from '../board';
import { VISIBLE_HEIGHT } from '../collision';
import type { Placement } from '../engine/placement';
import type { TetrisState } from '../state';
import type { Tetris } from '../tetris';
import { type Tile, tilesOf } from '../tiling';

/** The computer's advice, to draw on the board as it is now. */
export interface Hint {
  /** The first is the piece to place now. A perfect clear has its later pieces too. */
  readonly tiles: readonly Tile[];
  /** It may be empty. */
  readonly text: string;
}

/** Higher clears take too long to settle while the player waits. */
const CLEAR_HEIGHT = 6;
const CLEAR_NODES = 20_000_000;

interface Advice {
  readonly board: Board;
  readonly placements: readonly Placement[];
  readonly text: string;
}

/** A game's hints: one suggestion when asked, or a perfect clear that is kept up to date until it is turned off. */
export class Hints {
  current: Hint | null = null;
  showsPerfectClear = false;
  private advice: Advice | null = null;
  private search: AbortController | null = null;

  constructor(
    private readonly game: Tetris,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  suggest(): void {
    this.showsPerfectClear = false;
    this.ask('', async (state, signal) => {
      const { createBot } = await import('../engine/index');
      return [await createBot()(state, { signal })];
    });
  }

  showPerfectClear(isOn: boolean): void {
    this.showsPerfectClear = isOn;
    this.stop();
    this.update();
  }

  /** Call it when the game's state has changed. */
  update(): void {
    const { state } = this.game;
    if (this.advice && this.advice.board !== state.board) this.advice = this.restOf(this.advice, state);
    const wanted = this.advice?.placements[0]?.piece.type;
    const needsHold = wanted !== undefined && wanted !== state.piece?.type;
    if (!this.advice || (needsHold && !state.canHold)) this.stop();
    if (!this.advice && this.showsPerfectClear && state.piece) this.findPerfectClear();

    const { advice } = this;
    this.current = advice && {
      tiles: tilesOf(advice.board, advice.placements),
      text: [adviceText(advice, this.showsPerfectClear), needsHold && state.canHold && 'Hold first']
        .filter(Boolean)
        .join('. '),
    };
  }

  stop(): void {
    this.search?.abort();
    this.advice = null;
  }

  /** What is left of advice that the last piece followed. */
  private restOf(advice: Advice, { board }: TetrisState): Advice | null {
    const [first, ...placements] = advice.placements;
    const isFollowed = first && advice.board.lock(first.piece).board.toString() === board.toString();
    return isFollowed && placements.length > 0 ? { ...advice, board, placements } : null;
  }

  private findPerfectClear(): void {
    this.ask('Looking for a perfect clear', async (state, signal) => {
      const { perfectClearFor } = await import('../engine/index');
      const height = Math.min(Math.max(state.board.height, CLEAR_HEIGHT), VISIBLE_HEIGHT);
      const found = await perfectClearFor(state, { height, nodes: CLEAR_NODES, signal }).catch((error) => {
        if (error?.code !== 'too-large') throw error;
      });
      return found ?? [];
    });
  }

  private ask(
    text: string,
    search: (state: TetrisState, signal: AbortSignal) => Promise<readonly Placement[]>,
  ): void {
    const { state } = this.game;
    this.stop();
    if (!state.piece) return;
    this.search = new AbortController();
    const { signal } = this.search;
    this.advice = { board: state.board, placements: [], text };
    search(state, signal).then(
      (placements) => {
        if (signal.aborted) return;
        this.advice = { board: state.board, placements, text: '' };
        this.onChange();
      },
      (error) => {
        if (signal.aborted) return;
        this.showsPerfectClear = false;
        this.stop();
        this.onError(error);
      },
    );
  }
}

function adviceText({ placements: { length }, text }: Advice, isPerfectClear: boolean): string {
  if (text || !isPerfectClear) return text;
  return length === 0 ? 'No perfect clear in sight' : `Perfect clear in ${length}`;
}
