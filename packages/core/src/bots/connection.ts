/** The two ends of a line protocol. They may be a process's standard streams, a socket or a test. */
export interface Connection {
  /** What the other program says. The session ends with these lines. */
  readonly lines: AsyncIterable<string> | Iterable<string>;
  /** Takes one line, without its line end. */
  send(line: string): void;
}
