import type { Connection } from '@gridgames/core/bots';

/** A line that a server is to obey. */
export interface Command {
  /** Trimmed. */
  readonly line: string;
  /** Aborted when its search should end, and answer with what it has. */
  readonly stop: AbortSignal;
}

/** The lines that a protocol acts on as soon as they arrive. */
export interface UrgentLines {
  /** Nothing is read after it. */
  readonly last: RegExp;
  /** It stops the thinking for every command before it. */
  readonly interrupt?: RegExp;
}

/** The reason of a stop that came from the end of the input. */
export const INPUT_CLOSED = 'input closed';

/** More than the second that a search takes by default, so that only a long one is cut short. */
const GRACE_MS = 2000;

/**
 * Gives a server its commands in turn, and reads on while it thinks. Once the input has closed, the other program
 * may have died or may be a piped script, so each command is still obeyed but gets only a little time.
 * A list of lines cannot die, and is not hurried.
 */
export async function* readCommands({ lines }: Connection, urgent: UrgentLines): AsyncGenerator<Command> {
  const mayHaveDied = Symbol.asyncIterator in lines;
  const waiting: string[] = [];
  let interruptsWaiting = 0;
  let isOpen = true;
  let current: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wake = () => {};

  function startGrace(controller = current): void {
    if (controller && mayHaveDied) timer = setTimeout(() => controller.abort(INPUT_CLOSED), GRACE_MS);
  }

  async function read(): Promise<void> {
    for await (const received of lines) {
      if (!isOpen) return;
      const line = received.trim();
      waiting.push(line);
      if (urgent.interrupt?.test(line)) {
        interruptsWaiting++;
        current?.abort();
      }
      if (urgent.last.test(line)) return;
      wake();
    }
  }

  const reading = read();
  const close = () => {
    isOpen = false;
    startGrace();
    wake();
  };
  reading.then(close, close);

  try {
    while (isOpen || waiting.length > 0) {
      if (waiting.length === 0)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      for (const line of waiting.splice(0)) {
        if (urgent.interrupt?.test(line)) interruptsWaiting--;
        current = new AbortController();
        if (interruptsWaiting > 0) current.abort();
        if (!isOpen) startGrace();
        yield { line, stop: current.signal };
        clearTimeout(timer);
        current = undefined;
      }
    }
    // Throws if the input failed.
    await reading;
  } finally {
    isOpen = false;
    current = undefined;
    clearTimeout(timer);
  }
}
