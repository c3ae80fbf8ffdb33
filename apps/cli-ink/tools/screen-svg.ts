// Copies a terminal's screen, cell by cell, into SVG.
import type { IBuffer, IBufferCell } from '@xterm/headless';

export const [CELL_WIDTH, CELL_HEIGHT] = [8, 16];
export const [PAPER, INK] = ['#14161a', '#dcdcdc'];

/** A block character's place here has a bit for each quarter that it fills: top left, top right, bottom left, bottom right. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const EIGHTHS = ' ▁▂▃▄▅▆▇';
const SHADES = '░▒';
/** The arms of each line character: left, right, up and down. */
// biome-ignore format: a table
const ARMS: Readonly<Record<string, string>> = {
  '─': 'lr', '│': 'ud', '┌': 'rd', '┬': 'lrd', '┐': 'ld', '├': 'rud', '┼': 'lrud', '┤': 'lud', '└': 'ru', '┴': 'lru', '┘': 'lu',
};

type Box = readonly [left: number, top: number, width: number, height: number];

const ARM_BOXES: Readonly<Record<string, Box>> = {
  l: [0, 8, 5, 1],
  r: [4, 8, 4, 1],
  u: [4, 0, 1, 9],
  d: [4, 8, 1, 8],
};
const WHOLE: Box = [0, 0, CELL_WIDTH, CELL_HEIGHT];

/** The app uses only the palette's colour cube and its greys. */
function colorOf(index: number): string {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const channels =
    index > 231
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  return `#${channels.map((channel: number) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Blocks and lines are drawn, since a font's would not meet. Null for any other character. */
function boxesOf(character: string): Box[] | null {
  const quarters = QUARTERS.indexOf(character);
  if (character === '█' || SHADES.includes(character)) return [WHOLE];
  if (quarters >= 0)
    return [0, 1, 2, 3]
      .filter((bit) => (quarters >> bit) & 1)
      .map((bit) => [4 * (bit & 1), 8 * (bit >> 1), 4, 8]);
  const height = 2 * EIGHTHS.indexOf(character);
  if (height > 0) return [[0, CELL_HEIGHT - height, CELL_WIDTH, height]];
  return ARMS[character] ? [...ARMS[character]].map((arm) => ARM_BOXES[arm]!) : null;
}

function textOf(cell: IBufferCell, x: number, y: number, ink: string): string {
  const escaped = cell.getChars().replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`);
  const attributes = [
    ink !== INK && ` fill="${ink}"`,
    cell.isBold() && ' font-weight="bold"',
    cell.isDim() && ' opacity=".5"',
  ];
  return `<text x="${x}" y="${y + 12}"${attributes.filter(Boolean).join('')}>${escaped}</text>`;
}

/** The shapes of a screen, from its top left corner. */
export function screenShapes(screen: IBuffer, cols: number, rows: number): string {
  // One path for each colour of each layer keeps the file small.
  const [grounds, blocks] = [new Map<string, string>(), new Map<string, string>()];
  let texts = '';
  for (let index = 0; index < rows * cols; index++) {
    const cell = screen.getLine(Math.floor(index / cols))!.getCell(index % cols)!;
    const [x, y, character] = [
      (index % cols) * CELL_WIDTH,
      Math.floor(index / cols) * CELL_HEIGHT,
      cell.getChars() || ' ',
    ];
    const add = (layer: Map<string, string>, fill: string, [left, top, width, height]: Box) =>
      layer.set(fill, `${layer.get(fill) ?? ''}M${x + left} ${y + top}h${width}v${height}h-${width}z`);
    const ink = cell.isFgDefault() ? INK : colorOf(cell.getFgColor());
    if (cell.isInverse()) add(grounds, ink, WHOLE);
    else if (!cell.isBgDefault()) add(grounds, colorOf(cell.getBgColor()), WHOLE);
    const boxes = boxesOf(character);
    for (const box of boxes ?? [])
      add(blocks, SHADES.includes(character) || cell.isDim() ? `${ink}70` : ink, box);
    if (!boxes) texts += textOf(cell, x, y, ink);
  }
  return [...grounds, ...blocks].map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`).join('') + texts;
}
