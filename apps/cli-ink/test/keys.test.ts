import { PassThrough } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { readInput } from '../src/terminal/input';
import { open } from './app';

/** The events of these chunks, each as its type, key and US key. "^" stands for ESC. */
function decode(...chunks) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const terminal = new PassThrough();
  const events = [];
  readInput(terminal, (event) => events.push([...new Set(Object.values(event))].join(' ')));
  for (const chunk of chunks) terminal.emit('data', chunk.replaceAll('^', '\x1b'));
  vi.runAllTimers();
  vi.useRealTimers();
  return events;
}

// The sequences that end in "u" are as kitty 0.26 sends them.
test.each([
  ['a held Space', '^[32;;32u^[32;1:2;32u^[32;1:3u', ['press  ', 'repeat  ', 'release  ']],
  ['Ctrl+C on a Russian layout', '^[57442;5u^[1089::99;5u', ['interrupt']],
  ['the same with no place given', '^[1089;5u', ['interrupt']],
  ['Ctrl+Z with Caps Lock and Num Lock', '^[122;197u', ['suspend']],
  ['Ctrl+C and Ctrl+Z as bytes', '\x03\x1a', ['interrupt', 'suspend']],
  ['a Hebrew letter', '^[1494::122;;1494u', ['press ז z']],
  ['Russian and Greek letters as text', 'яЧψ', ['press я z', 'press Ч x', 'press ψ c']],
  ['a French A, in the place of Q', '^[97::113;;97u', ['press a']],
  ['Shift with a key', '^[57441;2u^[47:63;2;63u', ['press ?']],
  ['keypad arrows and Enter', '^[57417u^[57417;1:3u^[57414u', ['press left', 'release left', 'press enter']],
  ['the keypad with Num Lock', '^[57403;129;52u', ['press 4 left']],
  ['a letter released under Alt', '^[97;;97u^[57443;3u^[97;3:3u', ['press a', 'release a']],
  ['a key released under Shift', '^[44;;44u^[44:60;2:3u', ['press ,', 'release ,']],
  ['a key released on another layout', '^[97;;97u^[1092::97;1:3u', ['press a', 'release a']],
  ['letters with Alt or Ctrl', '^x^[120;3u^[120;5u\x18', []],
  ['arrows in each form', '^[A^OB^[1;5C^[1;3:3D', ['press up', 'press down', 'press right', 'release left']],
  ['a click, and not its release', '^[<0;3;4M^[<0;3;4m', ['click 2 3']],
  [
    'answers and unknown keys',
    '^[?62;c^[?0u^[I^[O^[15~^[99999999u',
    ['attributes', 'reports-releases', 'lost-focus'],
  ],
  ['pasted text', 'a\r\n\u202e😀', ['press a', 'press enter', 'press 😀']],
])('%s', (_, text, events) => {
  expect(decode(text)).toEqual(events);
});

test('a sequence may arrive in two parts, and an ESC alone is Escape', () => {
  const text = '^[1103::122;1:2;1103u';
  for (let cut = 1; cut < text.length; cut++) {
    expect(decode(text.slice(0, cut), text.slice(cut))).toEqual(['repeat я z']);
  }
  expect(decode('^', 'x', '^')).toEqual(['press escape', 'press x', 'press escape']);
});

test('Tetris drops one piece for a held Space, and obeys a Russian layout', async () => {
  const app = open('tetris --seed 1');
  await expect.poll(app.output, { timeout: 30_000 }).toContain('[?u');
  app.type('\x1b[?0u');
  await expect.poll(app.output).toContain('[>31u');
  await app.shows('░░');
  app.type(`\r\x1b[32;;32u${'\x1b[32;1:2;32u'.repeat(30)}\x1b[32;1:3u\x1b[1079::112;;1079u`);
  await app.shows(/Paused[\s\S]*Pieces.*\n +1 /);
  app.type('\x1b[1089::99;5u');
  // The app stays to read a release that was already on its way, which the shell would show as text.
  await expect.poll(app.output).toContain('[<u\x1b[c');
  app.type('\x1b[1089::99;5:3u\x1b[?62c');
  expect(await app.exited).toBe(0);
});

describe('Ctrl+Z', () => {
  test.each([
    ['', 'Settings', 'Settings'],
    ['connect-four --players Ann,Ben', /Ann.*\n[\s\S]*help/, /Ann.*\n[\s\S]*help/],
    ['tetris', '░░', 'Paused'],
  ])('gives the terminal back from "gridgames %s", and fg redraws', async (args, before, after) => {
    const app = open(args, { inShell: true });
    await app.shows(before);
    app.type('\x1a');
    await app.shows('Stopped');
    expect(app.terminal.buffer.active.type).toBe('normal');
    expect(app.terminal.modes.mouseTrackingMode).toBe('none');
    app.type('fg\r');
    await expect.poll(() => app.terminal.buffer.active.type, { timeout: 30_000 }).toBe('alternate');
    await app.shows(after);
    app.type('?');
    await app.shows('Ctrl+C');
  });

  test('with no shell to stop for, only pauses', async () => {
    const app = open('tetris');
    await app.shows('░░');
    app.type('\x1a');
    await app.shows('Paused');
    app.type('p');
    await app.shows('░░');
  });
});
