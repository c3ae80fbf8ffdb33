import { checkInteger, checkOptions } from '../checks';
import { describeValue, GameError } from '../errors';

/** An SVG element as data. Attributes are named as in the DOM and React: `strokeWidth`. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  /** Other shapes, or plain text. */
  readonly content?: readonly Shape[] | string;
  /** Names a shape that stays the same thing from one position to the next, so that a view can animate it. */
  readonly key?: string;
}

/** A picture as data, in units of its own. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** What it shows, for those who cannot see it. */
  readonly title: string;
  readonly shapes: readonly Shape[];
}

/** A place in a drawing. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

const MAX_SIZE = 16_384;
/** Unquoted, since resvg passes over a quoted name in a list. */
const FONT_FAMILY = 'Arial, Liberation Sans, DejaVu Sans, sans-serif';
/** The width of a bold digit, and the way from its middle to its baseline, in font sizes. */
const DIGIT_WIDTH = 0.66;
const BASELINE = 0.36;

/** Text centred on a spot, in a smaller font if it would be wider than `maxWidth`. */
export function textShape(
  { x, y }: Spot,
  text: string,
  fill: string,
  size: number,
  maxWidth = Infinity,
): Shape {
  const fontSize = Math.min(size, maxWidth / (DIGIT_WIDTH * [...text].length));
  const font = {
    fontSize,
    fontFamily: FONT_FAMILY,
    fontWeight: 700,
  };
  return {
    tag: 'text',
    attributes: { x, y: y + BASELINE * fontSize, fill, textAnchor: 'middle', ...font },
    content: text,
  };
}

/** Returns a CSS colour. Anything else is refused, above all a `url(…)`, which would make a viewer fetch it. */
export function checkColor(name: string, color: unknown): string {
  const isColor = typeof color === 'string' && /^[-#\w\s(),.%/]+$/.test(color) && !/url\(/i.test(color);
  if (isColor) return color;
  throw new GameError('invalid-options', `${name} must be a CSS colour, not ${describeValue(color)}.`);
}

/** The default colours, with those that were given in their place. */
export function mergeColors<Colors extends object>(
  defaults: Colors,
  given: Partial<Colors> | undefined,
): Colors {
  const chosen = Object.entries(checkOptions(given, Object.keys(defaults))).filter(
    ([, color]) => color !== undefined,
  );
  return {
    ...defaults,
    ...Object.fromEntries(chosen.map(([name, color]) => [name, checkColor(name, color)])),
  };
}

/** Returns a list of marks or labels as an array. A label is a place and its text. */
export function checkList<T>(name: 'marks' | 'labels', list: Iterable<T> = []): T[] {
  const items = typeof list === 'object' && list?.[Symbol.iterator] ? [...list] : null;
  const isLabel = (item: T) => Array.isArray(item) && ['string', 'number'].includes(typeof item[1]);
  if (items && (name === 'marks' || items.every(isLabel))) return items;
  const expected = name === 'marks' ? 'places' : '[place, text] pairs';
  throw new GameError('invalid-options', `${name} must be a list of ${expected}.`);
}

/** XML has no way to write a control character or half of a surrogate pair. */
function escapeXml(text: string): string {
  return text
    .replace(/[\t\n\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '&quot;');
}

function writeShape({ tag, attributes, content }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    const svgName =
      name === 'viewBox' ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return ` ${svgName}="${typeof value === 'number' ? Number(value.toFixed(2)) : escapeXml(value)}"`;
  });
  if (content === undefined) return `<${tag}${written.join('')}/>`;
  const inside = typeof content === 'string' ? escapeXml(content) : content.map(writeShape).join('');
  return `<${tag}${written.join('')}>${inside}</${tag}>`;
}

/** An SVG file that is `size` pixels wide. It has no script, style sheet or id, so any number can share a page. */
export function writeSvg({ width, height, title, shapes }: Drawing, size: number): string {
  checkInteger('size', size, 1, MAX_SIZE);
  return writeShape({
    tag: 'svg',
    attributes: {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width: size,
      height: Math.ceil((size * height) / width),
      role: 'img',
    },
    content: [{ tag: 'title', attributes: {}, content: title }, ...shapes],
  });
}
