import { GameError } from '@gridgames/core';

// Neither Node's types nor the language's declare WebAssembly, and the browser's would let in all of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => KernelModule;
  Instance: new (module: KernelModule, imports: object) => { exports: unknown };
  Memory: new (pages: { initial: number; maximum: number; shared: boolean }) => KernelMemory;
};

/** A compiled `WebAssembly.Module`. */
export type KernelModule = object;

/** A kernel as the build inlines it. */
export interface KernelSource {
  readonly base64: string;
  /** Set by `loadKernel`; or by the entry for Cloudflare's runtime, which can import a module but not compile one. */
  module?: KernelModule;
}

/** A `WebAssembly.Memory`. */
export interface KernelMemory {
  readonly buffer: ArrayBuffer;
}

const PAGES_PER_MIB = 16;

/** The bytes that the build inlined. */
export function decodeBase64(text: string): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** Compiles what `compileKernel` made, once. */
export function loadKernel(source: KernelSource): KernelModule {
  source.module ??= new WebAssembly.Module(decodeBase64(source.base64));
  return source.module;
}

/** Starts a kernel, and returns its exports. */
export function startKernel<Exports>(module: KernelModule, imports: object): Exports {
  return new WebAssembly.Instance(module, imports).exports as Exports;
}

/** For a kernel built with `--importMemory`: `ownPages` of 64 KiB for its own data, then its table. */
export function createMemory(ownPages: number, tableMb: number, { shared = false } = {}): KernelMemory {
  const pages = ownPages + tableMb * PAGES_PER_MIB;
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch {
    throw new GameError('too-large', `There is no room for a table of ${tableMb} MiB; lower memoryMb.`);
  }
}
