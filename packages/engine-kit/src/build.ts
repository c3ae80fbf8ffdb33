import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build } from 'esbuild';

interface Compiler {
  main(
    args: string[],
    files: { writeFile(name: string, contents: Uint8Array): void },
  ): Promise<{ error: unknown; stderr: object }>;
}

const KERNEL_FLAGS = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];

/** Compiles an AssemblyScript entry to WebAssembly, as base64. `flags` are further options for asc. */
export async function compileKernel(entry: string, flags: readonly string[] = []): Promise<string> {
  // Imported without its types, which would replace globals such as `console` in the whole package.
  const asc: Compiler = await import('assemblyscript/asc' as string);
  let binary = '';
  const { error, stderr } = await asc.main([entry, ...KERNEL_FLAGS, ...flags, '--outFile', 'kernel.wasm'], {
    writeFile(_name, contents) {
      binary = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(`${entry} does not compile.\n${stderr.toString()}`);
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
