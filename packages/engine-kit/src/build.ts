import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import type { KernelSource } from './wasm';

interface Compiler {
  main(
    args: string[],
    files: { writeFile(name: string, contents: Uint8Array): void },
  ): Promise<{ error: unknown; stderr: object }>;
}

const KERNEL_FLAGS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];

/** Compiles an AssemblyScript entry to WebAssembly. `flags` are further options for asc. */
export async function compileKernel(entry: string, flags: readonly string[] = []): Promise<KernelSource> {
  // Imported without its types, which would replace globals such as `console` in the whole package.
  const asc: Compiler = await import('assemblyscript/asc' as string);
  let base64 = '';
  const { error, stderr } = await asc.main([entry, ...KERNEL_FLAGS, ...flags, '--outFile', 'kernel.wasm'], {
    writeFile(_name, contents) {
      base64 = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(`${entry} does not compile.\n${stderr.toString()}`);
  return { base64 };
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
