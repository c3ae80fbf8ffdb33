// Draws the README's picture: four screens of the built app.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm, { type IBuffer } from '@xterm/headless';

import { CELL_HEIGHT, CELL_WIDTH, INK, PAPER, screenShapes } from './screen-svg';

const [COLS, ROWS, GAP] = [80, 24, 16];

async function capture(args: string, keys: string, awaited: RegExp): Promise<IBuffer> {
  const home = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const terminal = new xterm.Terminal({ cols: COLS, rows: ROWS, allowProposedApi: true });
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  const app = spawn(process.execPath, [main, ...args.split(' ')], {
    cols: COLS,
    rows: ROWS,
    env: { TERM: 'xterm-256color', GRIDGAMES_HOME: home },
  });
  const copying = app.onData((data) => terminal.write(data));
  const text = () =>
    Array.from({ length: ROWS }, (_, row) => terminal.buffer.active.getLine(row)!.translateToString()).join(
      '\n',
    );
  while (!text().includes('help')) await sleep(50);
  app.write(keys);
  while (!awaited.test(text())) await sleep(50);
  // The rest of that frame.
  await sleep(100);
  copying.dispose();
  app.kill('SIGKILL');
  rmSync(home, { recursive: true });
  return terminal.buffer.active;
}

const screens = [
  await capture('connect-four --players Ann,Ben --from 34537323354465446 --no-animation', '6\r#', /decisive/),
  await capture('othello --players Ann,Ben --from f5d6c3d3c4f4f6f3e6e7d7g6 --no-animation', '=', /depth 1\d/),
  await capture('puzzle renju --difficulty easy --seed 1', '', /Find the one/),
  await capture('tetris --versus --speed 4 --seed 3', '\r, . , x. z,  ', /Lines[\s\S]*0:09/),
];
const [width, height] = [COLS * CELL_WIDTH + 2 * GAP, ROWS * CELL_HEIGHT + 2 * GAP];
const panels = screens.map((screen, index) => {
  const [x, y] = [(index % 2) * (width + GAP) + GAP, (index >> 1) * (height + GAP) + GAP];
  const paper = `<rect x="-${GAP}" y="-${GAP}" width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`;
  return `<g transform="translate(${x} ${y})">${paper}${screenShapes(screen, COLS, ROWS)}</g>`;
});
const style = `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13" fill="${INK}" shape-rendering="crispEdges"`;
const title =
  'A review of Connect Four, Othello with analysis, a renju puzzle, and Tetris against the computer';
writeFileSync(
  new URL('../../../docs/picture.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * width + GAP} ${2 * height + GAP}" ${style}><title>${title}</title>\n${panels.join('\n')}\n</svg>\n`,
);
