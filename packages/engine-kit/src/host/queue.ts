import type { Evaluation, Limits } from '@gridgames/core/bots';
import type { Task } from '../searcher';
import { AbortWatch } from './abort-watch';
import type { Runner } from './runner';

type Answer<Move> = readonly Evaluation<Move>[];

interface Call<Problem, Move> {
  readonly task: Task<Problem>;
  readonly limits: Limits<Move>;
  readonly deadline: number;
  resolve(answer: Answer<Move>): void;
  reject(error: unknown): void;
  lastReport?: Answer<Move>;
  timer?: ReturnType<typeof setTimeout>;
  next?: Call<Problem, Move>;
}

const DEFAULT_TIME_MS = 1000;
/** How long past its time limit a call waits for the runner. */
const GRACE_MS = 10;
/** Time is not shared out in smaller parts than this, or a crowd of calls would all be answered badly. */
const LEAST_SHARE_MS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Gives calls to a runner in turn, and settles each exactly once. A time limit counts from the call:
 * if the runner is busy or slow to start, the call gets its last report, or else a `glance` at the position.
 */
export class Queue<Problem, Move> {
  private readonly unsettled = new Set<Call<Problem, Move>>();
  private readonly waitingWithLimit = new Set<Call<Problem, Move>>();
  private readonly aborts = new AbortWatch<Call<Problem, Move>>((call, reason) => this.abandon(call, reason));
  private first?: Call<Problem, Move>;
  private last?: Call<Problem, Move>;
  private running: Call<Problem, Move> | null = null;

  constructor(
    private readonly runner: Runner<Problem, Move>,
    private readonly glance: (task: Task<Problem>) => Answer<Move>,
  ) {}

  get isIdle(): boolean {
    return !this.running && !this.first;
  }

  add(task: Task<Problem>, limits: Limits<Move>): Promise<Answer<Move>> {
    return new Promise((resolve, reject) => {
      const { timeMs = Infinity, signal } = limits;
      const deadline = timeMs === Infinity ? Infinity : performance.now() + timeMs;
      const call: Call<Problem, Move> = { task, limits, deadline, resolve, reject };
      this.unsettled.add(call);
      if (signal) this.aborts.add(signal, call);
      if (timeMs + GRACE_MS < LONGEST_TIMER_MS) {
        this.waitingWithLimit.add(call);
        // The second timer lets in an answer that arrived while this thread was busy.
        call.timer = setTimeout(() => {
          call.timer = setTimeout(() => this.expire(call));
        }, timeMs + GRACE_MS);
      }
      if (this.first) this.last!.next = call;
      else this.first = call;
      this.last = call;
      if (!this.running) this.release();
    });
  }

  dispose(): void {
    for (const call of this.unsettled) {
      this.abandon(call, new DOMException('The engine was disposed.', 'AbortError'));
    }
    this.runner.dispose();
    this.release();
  }

  /** The next call starts in a microtask, so that no search ever runs inside another's listener. */
  private release(): void {
    this.running = null;
    if (this.first) void Promise.resolve().then(() => this.startNext());
  }

  private startNext(): void {
    if (this.running) return;
    let call = this.first;
    while (call && !this.unsettled.has(call)) call = call.next;
    this.first = call?.next;
    if (call) this.start(call);
  }

  private start(call: Call<Problem, Move>): void {
    this.running = call;
    this.waitingWithLimit.delete(call);
    this.runner.start({
      task: call.task,
      wantsProgress: call.limits.onProgress !== undefined || call.timer !== undefined,
      timeMs: () => this.timeFor(call),
      onProgress: (moves) => this.report(call, moves),
      onDone: (moves) => {
        this.release();
        if (this.settle(call)) call.resolve(moves);
      },
      onError: (error) => {
        this.release();
        if (this.settle(call)) call.reject(error);
      },
    });
  }

  /** A call with a time limit leaves those behind it their share of theirs. */
  private timeFor({ task, limits, deadline }: Call<Problem, Move>): number {
    if (!task.mustBeExact && limits.timeMs === undefined && limits.depth === undefined)
      return DEFAULT_TIME_MS;
    if (deadline === Infinity) return Infinity;
    const now = performance.now();
    let share = Infinity;
    let sharers = 1;
    for (const waiting of this.waitingWithLimit) {
      share = Math.min(share, (waiting.deadline - now) / ++sharers);
      if (share <= LEAST_SHARE_MS) break;
    }
    return Math.max(0, Math.min(deadline - now, Math.max(share, LEAST_SHARE_MS)));
  }

  private report(call: Call<Problem, Move>, moves: Answer<Move>): void {
    if (!this.unsettled.has(call)) return;
    call.lastReport = moves;
    try {
      call.limits.onProgress?.(moves.slice());
    } catch (error) {
      this.abandon(call, error);
    }
  }

  private expire(call: Call<Problem, Move>): void {
    this.settle(call);
    try {
      call.resolve(call.lastReport ?? this.glance(call.task));
    } catch (error) {
      call.reject(error);
    }
  }

  private abandon(call: Call<Problem, Move>, reason: unknown): void {
    if (this.settle(call)) call.reject(reason);
    if (this.running !== call) return;
    this.runner.cancel();
    this.release();
  }

  /** Returns false if the call was settled before. */
  private settle(call: Call<Problem, Move>): boolean {
    clearTimeout(call.timer);
    if (call.limits.signal) this.aborts.delete(call.limits.signal, call);
    this.waitingWithLimit.delete(call);
    return this.unsettled.delete(call);
  }
}
