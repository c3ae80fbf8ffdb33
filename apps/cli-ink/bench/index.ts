// How soon the menu appears, how soon a key shows in Tetris, and what share of a core the app takes.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { cpuMsOf } from '@gridgames/tooling/measure';
import { spawn } from '@lydell/node-pty';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const STORED_GAME = readFileSync(new URL('../test/fixtures/v1/games/othello.json', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'gridgames-'));

function launch(...args: string[]) {
  const app = spawn(process.execPath, [MAIN, ...args], {
    cols: 80,
    rows: 24,
    env: { TERM: 'xterm-256color', GRIDGAMES_HOME: home },
  });
  const exited = new Promise((resolve) => app.onExit(resolve));
  return {
    app,
    /** The time until the app next writes this text. */
    async msUntil(text: string): Promise<number> {
      const started = performance.now();
      await new Promise<void>((resolve) => {
        const listener = app.onData((data) => {
          if (!data.includes(text)) return;
          listener.dispose();
          resolve();
        });
      });
      return performance.now() - started;
    },
    /** The process's CPU time over the clock's, while `work` runs. */
    async shareOfCore(work: () => Promise<void>): Promise<string> {
      const [cpu, clock] = [cpuMsOf(app.pid), performance.now()];
      await work();
      return `${((100 * (cpuMsOf(app.pid) - cpu)) / (performance.now() - clock)).toFixed(1)}% of a core`;
    },
    async end(): Promise<void> {
      app.kill();
      await exited;
    },
  };
}

const quantile = (times: number[], share: number) =>
  times.sort((a, b) => a - b)[Math.floor(times.length * share)]!.toFixed(1);

async function timeMenu(label: string): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < 9; run++) {
    const menu = launch();
    times.push(await menu.msUntil('Tetris'));
    await menu.end();
  }
  console.log(`The menu, ${label}: ${quantile(times, 0.5)} ms (median of 9)`);
}

await timeMenu('with no stored game');
mkdirSync(join(home, 'games'));
for (let index = 0; index < 10_000; index++) writeFileSync(join(home, 'games', `${index}.json`), STORED_GAME);
await timeMenu('with 10,000');

// The files are read once, in the background, for the index. Line mode does that before it shows its menu.
const indexer = launch('--plain');
await indexer.msUntil('Quit');
await indexer.end();

const menu = launch();
await menu.msUntil('Tetris');
await sleep(1000);
console.log(`The menu at rest: ${await menu.shareOfCore(() => sleep(5000))}`);
await menu.end();

const tetris = launch('tetris', '--seed', '1');
await tetris.msUntil('Score');
// Past the countdown.
await sleep(2500);
const delays: number[] = [];
const keys = ['\x1b[D', '\x1b[D', '\x1b[C', '\x1b[C', '\x1b[B'];
const share = await tetris.shareOfCore(async () => {
  for (let press = 0; press < 60; press++) {
    await sleep(250);
    tetris.app.write(keys[press % keys.length]!);
    delays.push(await tetris.msUntil('█'));
  }
});
console.log(`Tetris at level 1 and four keys a second: ${share}`);
console.log(
  `From a key to its frame: median ${quantile(delays, 0.5)} ms, 95% within ${quantile(delays, 0.95)} ms`,
);
await tetris.end();
rmSync(home, { recursive: true });
