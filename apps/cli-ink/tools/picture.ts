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

/** A block character's place here has a bit for each quarter that it fills: top left, top right, bottom left, bottom right. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const SHADES = '░▒';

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
  const box = (fill: string, quarters = 15, more = '') => {
    const [width, height] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];
    const square = (left: number, top: number, scale: number) =>
      `M${left} ${top}h${width * scale}v${height * scale}h-${width * scale}z`;
    const parts = [0, 1, 2, 3]
      .filter((bit) => (quarters >> bit) & 1)
      .map((bit) => square(x + (bit & 1) * width, y + (bit >> 1) * height, 1));
    return `<path d="${quarters === 15 ? square(x, y, 2) : parts.join('')}" fill="${fill}"${more}/>`;
  };
  const ink = cell.isFgDefault() ? INK : colorOf(cell.getFgColor());
  const faint = cell.isDim() ? ' opacity=".5"' : '';
  const ground = cell.isInverse() ? box(ink) : cell.isBgDefault() ? '' : box(colorOf(cell.getBgColor()));
  if (!character) return ground;
  if (SHADES.includes(character)) return ground + box(ink, 15, ' opacity=".4"');
  if (QUARTERS.includes(character)) return ground + box(ink, QUARTERS.indexOf(character));
  const escaped = character.replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`);
  return `${ground}<text x="${x}" y="${y + 12}"${ink === INK ? '' : ` fill="${ink}"`}${cell.isBold() ? ' font-weight="bold"' : ''}${faint}>${escaped}</text>`;
}

const screens = [
  await capture(
    'connect-four --players Ann,Ben --from 44443325 --no-animation',
    '=',
    /Analysis([\s\S]*?(wins in|loses in|draws)){7}/,
  ),
  await capture('tetris --versus --speed 4 --seed 3', '\r, . , x. z,  ', /Lines[\s\S]*0:09/),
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
