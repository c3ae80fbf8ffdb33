import { describeValue, GameError } from './errors';

/** Those who want to hear when something changes, such as the views of a game. */
export class Listeners {
  private readonly calls = new Set<() => void>();

  /** Adds a listener, until the returned function is called. It needs no `this`, so React can be handed it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== 'function') {
      throw new GameError(
        'invalid-options',
        `A listener must be a function, not ${describeValue(listener)}.`,
      );
    }
    // Wrapped, so that one function can hold two subscriptions.
    const call = () => listener();
    this.calls.add(call);
    return () => void this.calls.delete(call);
  };

  /**
   * Calls each listener, in the order that they were added. What one throws is reported as an uncaught error, as an
   * event listener's is, so that a broken view stops neither the game nor the other views.
   */
  notify(): void {
    for (const call of [...this.calls]) {
      try {
        if (this.calls.has(call)) call();
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  /** Removes every listener. */
  clear(): void {
    this.calls.clear();
  }
}
