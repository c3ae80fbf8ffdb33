import { createRequire } from 'node:module';
import { spawn } from '@lydell/node-pty';

const RUNS = 9;

function msToMenu(): Promise<number> {
  const main = createRequire(import.meta.url).resolve('../dist/main.js');
  const started = performance.now();
  const app = spawn(process.execPath, [main], { cols: 80, rows: 24 });
  let elapsed = 0;
  app.onData((data) => {
    if (elapsed || !data.includes('Tetris')) return;
    elapsed = performance.now() - started;
    app.kill();
  });
  return new Promise((resolve) => app.onExit(() => resolve(elapsed)));
}

const times: number[] = [];
for (let run = 0; run < RUNS; run++) times.push(await msToMenu());
console.log(
  `The menu appears after ${Math.round(times.sort((a, b) => a - b)[RUNS >> 1]!)} ms (median of ${RUNS}).`,
);
