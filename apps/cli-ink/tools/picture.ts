// Draws the README's picture: two games played in the built app, and its screens copied cell by cell into an SVG.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm, { type IBuffer } from '@xterm/headless';

const [COLS, ROWS, CELL_WIDTH, CELL_HEIGHT, GAP] = [80, 24, 8, 16, 16];
const [PAPER, INK] = ['#14161a', '#dcdcdc'];

/** The part of a cell that each block character fills: its top and its height. */
const BLOCKS: Readonly<Record<string, readonly [number, number]>> = {
  '█': [0, 1],
  '▀': [0, 0.5],
  '▄': [0.5, 0.5],
  '░': [0, 1],
};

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
  copying.dispose();
  app.kill('SIGKILL');
  rmSync(home, { recursive: true });
  return terminal.buffer.active;
}

/** The app uses only the palette's colour cube and its greys. */
function colorOf(index: number): string {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const channels =
    index > 231
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  return `#${channels.map((channel: number) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function drawCell(screen: IBuffer, row: number, col: number): string {
  const cell = screen.getLine(row)!.getCell(col)!;
  const [x, y, character] = [col * CELL_WIDTH, row * CELL_HEIGHT, cell.getChars().trim()];
  const box = (fill: string, [top, height] = [0, 1] as readonly [number, number], more = '') =>
    `<path d="M${x} ${y + top * CELL_HEIGHT}h${CELL_WIDTH}v${height * CELL_HEIGHT}h-${CELL_WIDTH}z" fill="${fill}"${more}/>`;
  const ink = cell.isFgDefault() ? INK : colorOf(cell.getFgColor());
  const faint = cell.isDim() || character === '░' ? ' opacity=".5"' : '';
  const ground = cell.isInverse() ? box(ink) : cell.isBgDefault() ? '' : box(colorOf(cell.getBgColor()));
  if (!character) return ground;
  if (BLOCKS[character]) return ground + box(ink, BLOCKS[character], faint);
  const escaped = character.replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`);
  return `${ground}<text x="${x}" y="${y + 12}"${ink === INK ? '' : ` fill="${ink}"`}${cell.isBold() ? ' font-weight="bold"' : ''}${faint}>${escaped}</text>`;
}

const screens = [
  await capture(
    'connect-four --players Ann,Ben --from 4444435323 --no-animation',
    '=',
    /Analysis([\s\S]*?(wins|loses|draws)){7}/,
  ),
  await capture('tetris --versus --speed 4 --seed 3', ', . , x. z,  ', /Lines[\s\S]*0:09/),
];
const [width, height] = [COLS * CELL_WIDTH + 2 * GAP, ROWS * CELL_HEIGHT + 2 * GAP];
const panels = screens.map((screen, index) => {
  const cells = Array.from({ length: ROWS * COLS }, (_, cell) =>
    drawCell(screen, Math.floor(cell / COLS), cell % COLS),
  );
  return `<g transform="translate(${index * (width + GAP) + GAP} ${GAP})"><rect x="-${GAP}" y="-${GAP}" width="${width}" height="${height}" rx="8" fill="${PAPER}"/>${cells.join('')}</g>`;
});
const style = `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13" fill="${INK}" shape-rendering="crispEdges"`;
writeFileSync(
  new URL('../../../docs/picture.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * width + GAP} ${height}" ${style}><title>Connect Four with analysis, and Tetris against the computer</title>\n${panels.join('\n')}\n</svg>\n`,
);
