import { PassThrough } from 'node:stream';
import { Othello } from '@gridgames/othello';
import { createEngine, playGames, randomBot } from '@gridgames/othello/engine';
import { gtpBot, serveGtp } from '@gridgames/othello/protocols';
import { expect, test } from 'vitest';

const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

/** A bot whose program answers each command with the lines that `answer` gives. */
function scripted(answer, options) {
  const lines = new PassThrough({ objectMode: true });
  const sent = [];
  const send = (command) => {
    sent.push(command);
    for (const line of [answer(command) ?? '='].flat()) lines.write(line);
  };
  return { bot: gtpBot({ lines, send }, options), sent, lines };
}

test('it plays whole games against our own server, which is told of each game once', async () => {
  const [commands, replies] = [0, 1].map(() => new PassThrough({ objectMode: true }));
  const engine = createEngine({ worker: false, memoryMb: 1 });
  const served = serveGtp(engine, { lines: commands, send: (line) => replies.write(line) }, { depth: 1 });
  let clears = 0;
  const send = (line) => {
    if (line === 'clear_board') clears++;
    commands.write(line);
  };
  const start = [Othello.fromNotation(BLACK_STUCK), Othello.create({ size: 6 })];
  const a = gtpBot({ lines: replies, send });
  for await (const game of playGames({ start, a, b: randomBot(), games: 4, seed: 1 })) {
    expect(game.forfeit).toBeUndefined();
  }
  expect(clears).toBe(4);
  commands.end();
  await served;
});

test('a program may print a banner, and refuse passes and clocks', async () => {
  const answer = (command) => {
    if (/pass|time/.test(command)) return ['? syntax error', ''];
    return command === 'genmove white' ? ['thinking', '=  C3\r', ''] : '=';
  };
  const { bot, sent } = scripted(answer, { timeMs: 1500 });
  const game = Othello.fromNotation(BLACK_STUCK).play('pass');
  expect(game.formatMove(await bot(game))).toBe('c3');
  expect(sent.slice(0, 4)).toEqual(['boardsize 8', 'clear_board', 'time_settings 0 2 1', 'play black e6']);
  expect(sent.slice(-2)).toEqual(['play black pass', 'genmove white']);
});

test.each([
  ['? out of ideas', 'The program refused "genmove black": out of ideas'],
  ['= resign', 'The program resigned.'],
  ['= A1', 'a1 flips nothing.'],
])('the answer %s is an error, and the game is sent afresh after it', async (reply, message) => {
  const replies = ['= F5', reply, '= C3'];
  const { bot, sent } = scripted((command) => (command.startsWith('genmove') ? replies.shift() : '='));
  await bot(Othello.create());
  await expect(bot(Othello.fromNotation('f5d6'))).rejects.toThrow(message);
  await bot(Othello.fromNotation('f5d6'));
  expect(sent.filter((command) => command === 'clear_board')).toHaveLength(2);
});

test('an abort rejects at once, and the late answer is not taken for the next', async () => {
  const controller = new AbortController();
  const { bot, lines } = scripted((command) => {
    if (command === 'genmove white') return '= D6';
    if (command !== 'genmove black') return '=';
    controller.abort('stop');
    return [];
  });
  await expect(bot(Othello.create(), { signal: controller.signal })).rejects.toBe('stop');
  const game = Othello.fromNotation('f5');
  const next = bot(game);
  lines.write('= D3');
  expect(game.formatMove(await next)).toBe('d6');
});

test('it refuses a board that GTP cannot set up, and says when the program has gone', async () => {
  const bot = gtpBot({ lines: [], send() {} });
  const setUp = Othello.fromRows(Othello.fromNotation('f5').grid.toRows(), 2);
  await expect(bot(setUp)).rejects.toMatchObject({ code: 'invalid-board' });
  await expect(bot(Othello.create())).rejects.toThrow('The program ended without an answer.');
});
