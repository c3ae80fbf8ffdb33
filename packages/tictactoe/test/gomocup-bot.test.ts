import { PassThrough } from 'node:stream';
import { Swap2, TicTacToe } from '@gridgames/tictactoe';
import { createEngine, playGames, randomBot } from '@gridgames/tictactoe/engine';
import { gomocupBot, serveGomocup } from '@gridgames/tictactoe/protocols';
import { expect, test } from 'vitest';

const GOMOKU = { rows: 15, cols: 15, connect: 5 };

function scripted(lines, options) {
  const sent = [];
  return { bot: gomocupBot({ lines, send: (line) => sent.push(line) }, options), sent };
}

test('through it, our own server beats random moves on any board', async () => {
  const [commands, replies] = [0, 1].map(() => new PassThrough({ objectMode: true }));
  const engine = createEngine({ worker: false, memoryMb: 1 });
  const served = serveGomocup(engine, { lines: commands, send: (line) => replies.write(line) }, { depth: 1 });
  const a = gomocupBot({ lines: replies, send: (line) => commands.write(line) });
  const start = [
    TicTacToe.create({ renju: true }),
    TicTacToe.fromNotation('a2 k9', { ...GOMOKU, rows: 9, exact: true }),
  ];
  for await (const game of playGames({ start, a, b: randomBot(), games: 4, seed: 1 })) {
    expect([game.winner, game.forfeit]).toEqual(['a', undefined]);
  }
  commands.end();
  await served;
});

test('a new game is sent whole and in order, and then a move at a time', async () => {
  const lines = ['MESSAGE hello', 'ok\r', 'DEBUG 1,1', '9, 6', 'SUGGEST 0,1', '0,1'];
  const { bot, sent } = scripted(lines, { timeMs: 50, info: { max_memory: 1e8 } });
  const game = (moves) => TicTacToe.fromNotation(moves, { ...GOMOKU, exact: true });
  const moves = [await bot(game('h8 c2 a1')), await bot(game('h8 c2 a1 j7 b1'))];
  expect(moves.map((move) => game('').formatMove(move))).toEqual(['j7', 'a2']);
  expect(sent.join('; ')).toBe(
    'START 15; INFO rule 1; INFO timeout_turn 50; INFO timeout_match 0; INFO time_left 2147483647; ' +
      'INFO max_memory 100000000; BOARD; 7,7,2; 2,1,1; 0,0,2; DONE; TURN 1,0; PLAY 0,1',
  );
});

test.each([
  [['ERROR too big'], GOMOKU, 'The program refused "START 15": ERROR too big'],
  [['OK', '15,0'], GOMOKU, '15,0 is off the board'],
  [['OK'], GOMOKU, 'The program ended'],
  [[], {}, 'five in a row'],
])('%j on %j is an error', async (lines, options, message) => {
  await expect(scripted(lines).bot(TicTacToe.create(options))).rejects.toThrow(message);
});

test('in Swap2 each kind of answer becomes a turn, and the move that comes with White is kept', async () => {
  const answers = ['7,7 8,7  9, 9', 'swap', '8,8 8,6', '6,8', '1,1 2,2'];
  const { bot, sent } = scripted(answers.flatMap((answer) => ['OK', answer]));
  const three = await bot.swap2Turn(Swap2.start(TicTacToe.create(GOMOKU)));
  expect(three.position.toNotation()).toBe('h8 i8 j10');
  expect((await bot.swap2Turn(three)).black).toBe('b');
  const five = await bot.swap2Turn(three);
  expect([five.position.toNotation(), five.toAct]).toEqual(['h8 i8 j10 i9 i7', 'a']);
  const { black, position } = await bot.swap2Turn(five);
  expect([black, position.formatMove(await bot(position))]).toEqual(['b', 'g9']);
  expect(sent.slice(-7)).toEqual(['SWAP2BOARD', '7,7', '8,7', '9,9', '8,8', '8,6', 'DONE']);
  await expect(bot.swap2Turn(five)).rejects.toThrow('"1,1 2,2" is no answer to 5 stones');
});
