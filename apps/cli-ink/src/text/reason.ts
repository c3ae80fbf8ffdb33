import { getSystemErrorMap } from 'node:util';

/** An error in a person's words: "no such file or directory", without the system call's name. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
