import { checkOptions, describeValue, GameError } from '@gridgames/core';
import { msPerRow } from '../gravity';
import type { Action } from '../keys';
import { lockDelayMs } from '../rules';
import { shapeOf } from '../shapes';
import type { TetrisState } from '../state';
import type { Tetris } from '../tetris';
import { checkGame } from '../versus';
import { type Bot, createBot } from './bot';
import { actionsFor } from './paths';
import type { Placement } from './placement';

/** Options of {@link BotPlayer.create}. */
export interface BotPlayerOptions {
  /** In the game's time, from 0.1 to 1,000. By default 2. It plays faster where gravity leaves no choice. */
  piecesPerSecond?: number;
  /** By default `createBot()`. Only the placement of its answer is used. */
  bot?: (...args: Parameters<Bot>) => Placement | Promise<Placement>;
}

/** How much of the lock delay a piece can safely rest for. */
const SAFE_REST = 0.7;
/** How long after an input is due the next update may come. */
const FRAME_MS = 50;
/** Rows that a piece needs below it to turn freely. */
const TURNING_ROOM = 2;

/** A run of soft drops is one step, as it is for a player who holds the key. */
function stepsOf(actions: readonly Action[]): Action[][] {
  const steps: Action[][] = [];
  for (const action of actions) {
    if (action === 'soft-drop' && steps.at(-1)?.[0] === action) steps.at(-1)!.push(action);
    else steps.push([action]);
  }
  return steps;
}

/** How long a step can wait before gravity or the lock delay might spoil it. */
function maxWaitMs({ piece, ghost, board, level, rules }: TetrisState, step: readonly Action[]): number {
  // Without gravity a row takes for ever, and no rows must still take no time.
  const fallMs = (rows: number) => (rows > 0 ? rows * msPerRow(rules, level) : 0);
  const rowsToFall = piece!.y - ghost!.y;
  const dropsAllTheWay = step.length === rowsToFall || rules.softDropFactor === 'instant';
  if (rowsToFall === 0 || step[0] === 'hard-drop' || (step[0] === 'soft-drop' && dropsAllTheWay)) {
    return fallMs(rowsToFall - 1) + lockDelayMs(rules) * SAFE_REST;
  }
  if (rules.gravity === 0) return Infinity;
  const rowsToSpare = piece!.y + shapeOf(piece!).bottom - board.height - TURNING_ROOM;
  return Math.max(fallMs(rowsToSpare) - FRAME_MS, 0);
}

/**
 * Lets a bot play a running game at a steady pace, an input at a time. It owns no clock: call {@link update}
 * after each `advance`. It asks the bot again when garbage arrives or the placement can no longer be reached.
 *
 * ```ts
 * import { Tetris } from '@gridgames/tetris';
 * import { BotPlayer } from '@gridgames/tetris/engine';
 *
 * const game = Tetris.create({ seed: 1 });
 * const player = BotPlayer.create(game, { piecesPerSecond: 3 });
 * while (game.timeMs < 10_100) {
 *   game.advance(1000 / 60);
 *   await player.update();
 * }
 * console.log(game.state.piecesPlaced); // 30
 * ```
 */
export class BotPlayer {
  private readonly stopper = new AbortController();
  private working: Promise<void> | null = null;
  private target: Placement | null = null;
  /** The garbage that was waiting when the target was chosen. */
  private garbage = 0;
  /** The game's `piecesPlaced` that the target and the times are for. */
  private turn = -1;
  private lastSeen: TetrisState | null = null;
  private lockAt: number;
  private lastStepAt = 0;
  private nextStepAt: number | null = null;

  private constructor(
    private readonly game: Tetris,
    private readonly bot: NonNullable<BotPlayerOptions['bot']>,
    private readonly msPerPiece: number,
  ) {
    this.lockAt = game.timeMs;
  }

  /** @throws GameError 'invalid-options' */
  static create(game: Tetris, options?: BotPlayerOptions): BotPlayer {
    const { piecesPerSecond: pace = 2, bot = createBot() } = checkOptions(options, [
      'piecesPerSecond',
      'bot',
    ]);
    if (typeof pace !== 'number' || !(pace >= 0.1 && pace <= 1000)) {
      const message = `piecesPerSecond must be a number from 0.1 to 1000, not ${describeValue(pace)}.`;
      throw new GameError('invalid-options', message);
    }
    if (typeof bot !== 'function') {
      throw new GameError('invalid-options', `bot must be a function, not ${describeValue(bot)}.`);
    }
    return new BotPlayer(checkGame(game), bot as Bot, 1000 / pace);
  }

  /**
   * Makes the inputs that are due by the game's time, first asking the bot if it has to. The promise resolves once
   * that is done, and rejects if the bot does. A live game need not wait for it; a simulation that does wait
   * plays the same game every time.
   */
  update(): Promise<void> {
    this.working ??= this.work().finally(() => {
      this.working = null;
    });
    return this.working;
  }

  /** Ends any search, and makes no more inputs. */
  stop(): void {
    this.stopper.abort();
  }

  private async work(): Promise<void> {
    const { game } = this;
    while (game.state.piece && !this.stopper.signal.aborted) {
      if (game.state.piecesPlaced !== this.turn) this.startTurn();
      if (game.state === this.lastSeen && game.timeMs < (this.nextStepAt ?? 0)) return;
      this.lastSeen = game.state;

      const isInformed = game.state.pendingGarbage === this.garbage;
      const actions = this.target && isInformed ? actionsFor(game.state, this.target) : null;
      if (!actions) {
        await this.think();
        continue;
      }
      const steps = stepsOf(actions);
      this.nextStepAt ??= this.timeFor(steps);
      if (game.timeMs < this.nextStepAt) return;
      this.lastStepAt = this.nextStepAt;
      this.nextStepAt = null;
      for (const action of steps[0]!) game.tap(action);
    }
  }

  private startTurn(): void {
    const now = this.game.timeMs;
    this.turn = this.game.state.piecesPlaced;
    this.target = null;
    // Time that one piece gained or lost is made up by the next, but no more than a piece's worth or a frame's.
    const earliest = now - Math.max(FRAME_MS, this.msPerPiece);
    const start = Math.min(Math.max(this.lockAt, earliest), now + this.msPerPiece);
    this.lockAt = start + this.msPerPiece;
    this.lastStepAt = Math.min(start, now);
  }

  /** When the first of these steps is due. They share what time the piece has left. */
  private timeFor(steps: readonly Action[][]): number {
    const evenly = this.lastStepAt + (this.lockAt - this.lastStepAt) / steps.length;
    return Math.min(evenly, this.game.timeMs + maxWaitMs(this.game.state, steps[0]!));
  }

  private async think(): Promise<void> {
    const { signal } = this.stopper;
    const asked = this.game.state;
    this.target = null;
    this.nextStepAt = null;
    try {
      const target = await this.bot(asked, { signal });
      if (!actionsFor(asked, target)) {
        throw new GameError('invalid-options', 'The bot chose a placement that cannot be reached.');
      }
      this.target = target;
      // What arrived during the search waits for the next one, or a stream of attacks would leave no time to move.
      this.garbage = this.game.state.pendingGarbage;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
