import type { AnyPosition } from '@gridgames/core';
import type { Engine } from '@gridgames/core/bots';
import { fail } from './commands/all';
import { failureText } from './messages';
import { hasFailed, type SessionState } from './state';
import { LoadError, loadEngine, loading, TASKS, type Task, type TaskContext } from './tasks';

interface Run {
  readonly gameId: string;
  readonly key: object;
  readonly controller: AbortController;
  isDone: boolean;
}

/** Keeps running exactly the tasks that the latest state calls for. */
export class TaskRunner {
  private readonly runs = new Map<Task, Run>();
  private engine: Promise<Engine<AnyPosition>> | null = null;
  private endPause = () => {};

  constructor(
    private readonly dispatch: TaskContext['dispatch'],
    private readonly onDone: () => void,
  ) {}

  get isBusy(): boolean {
    return [...this.runs.values()].some((run) => !run.isDone);
  }

  follow(state: SessionState): void {
    for (const task of TASKS) {
      const key = hasFailed(state, task.name) ? null : task.key(state);
      const old = this.runs.get(task);
      if (old?.key === key && old.gameId === state.id) continue;
      this.runs.delete(task);
      old?.controller.abort();
      if (!key) continue;
      const run = { gameId: state.id, key, controller: new AbortController(), isDone: false };
      this.runs.set(task, run);
      void this.start(task, run, state);
    }
    if (!state.analysis && !state.review) this.freeEngine();
  }

  skipPause(): void {
    this.endPause();
  }

  stop(): void {
    for (const run of this.runs.values()) run.controller.abort();
    this.runs.clear();
    this.freeEngine();
  }

  private async start(task: Task, run: Run, state: SessionState): Promise<void> {
    const { signal } = run.controller;
    const dispatch: TaskContext['dispatch'] = (command) =>
      this.dispatch((now) => (signal.aborted || task.key(now) !== run.key ? now : command(now)));
    try {
      await task.run(state, {
        signal,
        dispatch,
        pause: (ms) => this.pause(ms, signal),
        engine: () => this.loadEngine(state),
      });
    } catch (error) {
      const isLoading = error instanceof LoadError;
      const cause = isLoading ? error.cause : error;
      const message = isLoading
        ? `${error.message} Check the connection, and try again.`
        : failureText(task.name, error);
      dispatch((now) => fail(now, { task: task.name, message, cause }));
    }
    run.isDone = true;
    this.onDone();
  }

  private pause(ms: number, signal: AbortSignal): Promise<void> {
    if (ms === 0) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
      signal.addEventListener('abort', this.endPause);
    });
  }

  private loadEngine({ game }: SessionState): Promise<Engine<AnyPosition>> {
    if (this.engine) return this.engine;
    const engine = loading(loadEngine(game));
    this.engine = engine;
    // Forgotten if it fails, so that a retry loads it again.
    engine.catch(() => {
      if (this.engine === engine) this.engine = null;
    });
    return engine;
  }

  private freeEngine(): void {
    this.engine?.then(
      (engine) => engine.dispose(),
      () => {},
    );
    this.engine = null;
  }
}
