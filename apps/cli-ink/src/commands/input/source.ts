// An argument, a file and standard input, made to look alike.
import { createReadStream, fstatSync, statSync } from 'node:fs';
import { GameError } from '@gridgames/core';
import { checkFileSize } from '../../storage/files';
import { reasonOf } from '../../text/reason';

/** With neither a text nor a file, it is standard input. */
export interface Input {
  readonly text?: string;
  readonly file?: string;
}

export interface Source extends Input {
  /** Its first bytes as text, which tell what kind of file it is. */
  readonly head: string;
  /** All of it, once. */
  readonly chunks: AsyncIterable<Buffer> | Iterable<Buffer>;
}

async function* chunksOf({ text, file }: Input): AsyncGenerator<Buffer> {
  if (text !== undefined) {
    yield Buffer.from(text);
    return;
  }
  try {
    checkFileSize((file === undefined ? fstatSync(process.stdin.fd) : statSync(file)).size);
    yield* file === undefined ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new GameError('malformed', `${reasonOf(error).replace(/\.$/, '')}.`);
  }
}

export async function openSource(input: Input): Promise<Source> {
  const rest = chunksOf(input);
  const { value: first = Buffer.alloc(0) } = await rest.next();
  async function* chunks() {
    try {
      yield first as Buffer;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { ...input, head: new TextDecoder().decode(first), chunks: chunks() };
}

/** For what must be read at once. A pipe tells its size only as it goes. */
export async function readAll({ chunks }: Source): Promise<Buffer> {
  const all: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkFileSize(size);
    all.push(chunk);
  }
  return Buffer.concat(all);
}

/** A byte that is not UTF-8 becomes U+FFFD: real files have labels in other encodings, around moves that are sound. */
export async function* decode({ chunks }: Source): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}
