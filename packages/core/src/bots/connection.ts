/** The two ends of a line protocol. They may be a process's standard streams, a socket or a test. */
export interface Connection {
  /** What the other program says. When the lines end, it has gone. */
  readonly lines: AsyncIterable<string> | Iterable<string>;
  /** Takes one line, without its line end. */
  send(line: string): void;
}
