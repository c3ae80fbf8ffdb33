import { createInterface } from 'node:readline';
import { type Dialogue, numberOf } from '../menus/dialogue';

/** Questions on standard output and answers on standard input, a line each, with no escape codes. */
export class Conversation {
  readonly isPiped = !process.stdin.isTTY;
  // The terminal's own line editing does, where readline's would write escape codes.
  private readonly reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  private nextLine: Promise<IteratorResult<string>> | null = null;
  /** Ends the wait for an answer, as if an empty line had been typed. */
  withdrawQuestion = () => {};

  /** While `isBrief`, a move is announced without the board, for a screen reader. */
  constructor(public isBrief: boolean) {}

  say(...lines: string[]): void {
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Null at the end of input. */
  async ask(prompt: string): Promise<string | null> {
    // A terminal echoes the answer and its line end; a pipe does not.
    process.stdout.write(this.isPiped ? `${prompt}\n` : `${prompt} `);
    this.nextLine ??= this.lines.next();
    const line = await new Promise<IteratorResult<string> | null>((resolve, reject) => {
      this.withdrawQuestion = () => resolve(null);
      this.nextLine!.then(resolve, reject);
    });
    if (!line) return '';
    this.nextLine = null;
    const { done, value } = line;
    if (done && !this.isPiped) this.say('');
    return done ? null : value;
  }

  /** Null if the input ends first, or says quit. */
  async hold<Result>(dialogue: Dialogue<Result>): Promise<Result | null> {
    let step = dialogue.next();
    while (!step.done) {
      const { prompt, choices, warning } = step.value;
      if (warning) this.say(warning);
      for (const [index, { label, about }] of choices.entries())
        this.say(`${numberOf(choices, index)}. ${label}${about ? `: ${about}` : ''}`);
      const answer = await this.ask(prompt);
      if (answer === null || /^\s*quit\s*$/i.test(answer)) return null;
      step = dialogue.next(answer);
    }
    return step.value;
  }

  /** Calls back whenever a line arrives, though nothing has asked for it yet. */
  onLine(listener: () => void): void {
    this.reader.on('line', listener);
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
