import { fstatSync, writeFileSync } from 'node:fs';
import { reasonOf } from '../text/reason';

function fail(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe once it has enough, which is no failure.
  if (error.code === 'EPIPE') process.exit();
  console.error(`gridgames: The output could not be written: ${reasonOf(error)}.`);
  process.exit(1);
}

/** Makes any failed write to standard output end the program with a message, whichever command wrote. */
export function guardStandardOutput(): void {
  const { stdout } = process;
  stdout.on('error', fail);
  if (!fstatSync(stdout.fd).isFile()) return;
  // Node writes to a file with one system call, and takes a short write, as on a full disk, for a whole one.
  stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      fail(error as Error);
    }
    done();
  };
}
