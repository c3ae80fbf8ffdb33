// Cloudflare's runtime compiles no WebAssembly while a program runs, but it imports .wasm files. So an entry with
// a "workerd" condition gets a wrapper, which fills in each kernel's module before anything asks to compile it.
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Call it once dist/kernels.js is built. Each wrapper lies beside the entry's index.js. */
export async function writeWorkerdEntries(wrappers: readonly string[]): Promise<void> {
  const kernels: Record<string, { base64: string }> = await import(
    pathToFileURL(resolve('dist/kernels.js')).href
  );
  const imports = ["import * as kernels from '../kernels.js';"];
  const assignments = [];
  for (const [name, { base64 }] of Object.entries(kernels)) {
    const file = `${name.toLowerCase().replaceAll('_', '-')}.wasm`;
    await writeFile(`dist/${file}`, Buffer.from(base64, 'base64'));
    imports.push(`import ${name} from '../${file}';`);
    assignments.push(`kernels.${name}.module = ${name};`);
  }
  const code = [...imports, ...assignments, "export * from './index.js';\n"].join('\n');
  for (const wrapper of wrappers) await writeFile(wrapper, code);
}
