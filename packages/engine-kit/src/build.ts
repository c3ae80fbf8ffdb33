import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { devDependencies } from '../package.json';
import type { KernelSource } from './wasm';

interface Compiler {
  main(
    args: string[],
    files: { writeFile(name: string, contents: Uint8Array): void },
  ): Promise<{ error: unknown; stderr: object }>;
}

const KERNEL_FLAGS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];

/**
 * Compiles an entry under a package's assembly/ to WebAssembly. `flags` are further options for asc.
 * That takes most of a build, and any change to core starts one, so the result is kept in the package's .cache.
 */
export async function compileKernel(entry: string, flags: readonly string[] = []): Promise<KernelSource> {
  const args = [entry, ...KERNEL_FLAGS, ...flags, '--outFile', 'kernel.wasm'];
  const sources = resolve(entry).replace(/(.*assembly)[\\/].*/, '$1');
  const cached = join(sources, '../.cache/kernels', `${await hashOf(sources, args)}.wasm`);
  if (!existsSync(cached)) {
    await mkdir(dirname(cached), { recursive: true });
    await writeFile(`${cached}.${process.pid}`, await compile(args));
    await rename(`${cached}.${process.pid}`, cached);
  }
  return { base64: await readFile(cached, 'base64') };
}

async function hashOf(sources: string, args: readonly string[]): Promise<string> {
  const hash = createHash('sha1').update(JSON.stringify([devDependencies.assemblyscript, args]));
  for (const file of (await readdir(sources, { recursive: true })).sort()) {
    if (file.endsWith('.ts')) hash.update(file).update(await readFile(join(sources, file)));
  }
  return hash.digest('hex');
}

async function compile(args: string[]): Promise<Uint8Array> {
  // Imported without its types, which would replace globals such as `console` in the whole package.
  const asc: Compiler = await import('assemblyscript/asc' as string);
  let binary!: Uint8Array;
  const { error, stderr } = await asc.main(args, {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(`${args[0]} does not compile.\n${stderr.toString()}`);
  return binary;
}

/** Bundles a worker's entry, which calls `serve`, into one script that needs no imports. */
export async function bundleWorker(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

/** Writes a TypeScript module that exports these strings. */
export async function writeStrings(path: string, strings: Record<string, string>): Promise<void> {
  // Without the annotation, each whole string would be repeated as its type.
  const lines = Object.entries(strings).map(
    ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
  );
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, lines.join(''));
}

/** Writes `generated/kernels.ts`, which exports each kernel by its name. The library's build does the rest. */
export async function writeKernels(kernels: Record<string, KernelSource>): Promise<void> {
  const lines = Object.entries(kernels).map(
    ([name, { base64 }]) => `export const ${name}: { base64: string } = ${JSON.stringify({ base64 })};\n`,
  );
  await mkdir('generated', { recursive: true });
  await writeFile('generated/kernels.ts', lines.join(''));
}
