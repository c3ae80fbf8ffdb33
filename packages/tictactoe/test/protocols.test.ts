import { createEngine } from '@gridgames/tictactoe/engine';
import { serveGomocup } from '@gridgames/tictactoe/protocols';
import { expect, onTestFinished, test, vi } from 'vitest';

const engine = createEngine({ worker: false, memoryMb: 4 });

async function talk(lines, options = { depth: 2 }, player = engine) {
  const sent = [];
  await serveGomocup(player, { lines, send: (line) => sent.push(line) }, options);
  return sent;
}

/** What the engine is asked for each move. */
async function questions(lines, options = {}) {
  const asked = [];
  await talk(lines, options, {
    bestMoves(position, { timeMs }) {
      asked.push({ position, timeMs });
      return engine.bestMoves(position, { depth: 1 });
    },
  });
  return asked;
}

const board = (own, other) => [
  'BOARD',
  ...own.split(' ').map((point) => `${point},1`),
  ...other.split(' ').map((point) => `${point},2`),
  'DONE',
];

test('it opens in the middle of size 20, and says nothing after END', async () => {
  const sent = await talk(['ABOUT', 'START 20', 'INFO folder a b', 'BEGIN', 'END', 'ABOUT'], {
    depth: 2,
    version: '1.2',
  });
  expect(sent).toEqual([
    'name="gridgames", version="1.2"',
    'OK',
    expect.stringMatching(/^(8|9|10|11),(8|9|10|11)$/),
  ]);
});

test('X is the column and Y the row, on a board that is not square', async () => {
  const sent = await talk(['RECTSTART 26,6', ...board('20,1 0,0 9,5 3,3', '21,1 22,1 23,1 24,1')]);
  expect(sent).toEqual(['OK', '25,1']);
});

test('six in a row wins under rule 0, and under rule 1 it blocks instead', async () => {
  const stones = board('1,1 2,1 3,1 5,1 6,1 9,8', '9,9 9,10 9,11 9,12 0,19 19,0');
  expect(await talk(['START 20', ...stones, 'INFO rule 1', ...stones])).toEqual(['OK', '4,1', '9,13']);
});

test('under rule 4 six in a row wins for White, and Black must block instead', async () => {
  const [own, other] = ['1,1 2,1 3,1 5,1 6,1 9,8', '9,9 9,10 9,11 9,12 0,14 14,0'];
  const sent = await talk(['START 15', 'INFO rule 4', ...board(own, `${other} 14,14`), ...board(own, other)]);
  expect(sent).toEqual(['OK', '4,1', '9,13']);
});

test.each([
  ['', /^\d+,\d+ \d+,\d+ \d+,\d+$/],
  ['7,7 0,0 7,8', /^SWAP$/],
  ['7,7,1 0,0,2 7,8,1', /^SWAP$/],
  ['0,0 7,7 14,14', /^\d+,\d+$/],
  ['7,7 0,0 7,8 14,14 8,6', /^SWAP$/],
  ['0,0 7,7 14,14 7,8 0,14', /^\d+,\d+$/],
])('SWAP2BOARD with the stones "%s" gets %s', async (stones, answer) => {
  const sent = await talk(['START 15', 'SWAP2BOARD', ...stones.split(' '), 'DONE'], { timeMs: 0 });
  expect(sent).toEqual(['OK', expect.stringMatching(answer)]);
});

test('TURN, PLAY, TAKEBACK and RESTART keep the board', async () => {
  const lines = [
    'START 15',
    'PLAY 0,0',
    'PLAY 5,0',
    'TAKEBACK 0,0',
    'TURN 1,2',
    'TURN 14,14',
    'RESTART',
    'BEGIN',
  ];
  const [first, second, third] = (await questions(lines)).map(({ position }) => position.grid);
  expect([first.at(0, 0), first.at(0, 5), first.at(2, 1)]).toEqual([null, 1, 2]);
  expect([second.count(1), second.count(2), third.isEmpty]).toEqual([2, 2, true]);
});

test('letter case, spaces, line ends and empty lines change nothing', async () => {
  const untidy = ['\uFEFFstart  15\r', '', ' board\r', '7 , 7 , 1', '\r', '8 8 2', 'done\r', 'Turn\t0, 0\r'];
  expect(await talk(untidy)).toEqual(await talk(['START 15', ...board('7,7', '8,8'), 'TURN 0,0']));
});

test.each([
  [['START 27'], /^ERROR rows must be .*26/],
  [['START big'], /^ERROR Expected SIZE, not "big"/],
  [['TURN 15,0'], /^ERROR 15,0 is off the board; choose 0,0 to 14,14/],
  [['TURN -1,0'], /^ERROR -1,0 is off the board/],
  [['TURN 3,3'], /^ERROR 3,3 is taken/],
  [['TURN 3'], /^ERROR Expected X,Y/],
  [['TAKEBACK 4,4'], /^ERROR 4,4 has no stone/],
  [['BOARD', '1,1,3', '2,2,1', 'DONE'], /^ERROR The field of 1,1 must be 1 or 2/],
  [board('1,1', '1,1'), /^ERROR 1,1 is taken/],
  [board('9,9', '0,0 1,0 2,0 3,0 4,0'), /^ERROR The game is over/],
  [['INFO rule 8', 'TURN 5,5', 'INFO rule 0'], /^ERROR Rule 8 is not supported/],
  [['SWAP2BOARD', '7,7', 'DONE'], /^ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1/],
  [['SWAP2BOARD', '7,7', '7,7', '8,8', 'DONE'], /^ERROR h8 is taken/],
  [['YXSHOWINFO'], /^UNKNOWN/],
])('%j gets one refusal, and the game goes on as before', async (lines, refusal) => {
  const [, , move] = await talk(['START 15', 'PLAY 3,3', 'TURN 4,4']);
  const sent = await talk(['START 15', 'PLAY 3,3', ...lines, 'TURN 4,4']);
  expect(sent).toEqual(['OK', '3,3', expect.stringMatching(refusal), move]);
});

test('a move before START is refused', async () => {
  expect(await talk(['BEGIN'])).toEqual(['ERROR There is no board yet; send START.']);
});

test.each([
  [['timeout_turn 5000', 'timeout_match 0', 'time_left 2147483647'], {}, 4000, 4950],
  [['timeout_turn 5000'], { timeMs: 300 }, 300, 300],
  [['timeout_turn 0'], {}, 0, 0],
  [['timeout_turn 5000', 'timeout_match 180000', 'time_left 2000'], {}, 20, 200],
  [['timeout_match 10000'], {}, 200, 1000],
  [['time_left -5'], {}, 0, 0],
])('it keeps within %j and %j', async (infos, options, least, most) => {
  const [{ timeMs }] = await questions(
    [...infos.map((info) => `INFO ${info}`), 'START 20', 'BEGIN'],
    options,
  );
  expect(timeMs).toBeGreaterThanOrEqual(least);
  expect(timeMs).toBeLessThanOrEqual(most);
});

test.each([
  ['wins', board('1,1 2,1 3,1 4,1', '0,1 9,10 9,11 9,12 9,13'), '5,1'],
  ['blocks', board('9,9 1,1 2,1 3,1', '9,10 9,11 9,12 9,13'), '9,14'],
  ['opens in the centre', ['BEGIN'], '7,7'],
])('if the engine has not started when the turn is nearly over, it %s', async (_, lines, move) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const bestMoves = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject));
  const sent = [];
  const connection = {
    lines: ['START 15', 'INFO timeout_turn 200', ...lines],
    send: (line) => sent.push(line),
  };
  const served = serveGomocup({ bestMoves }, connection);
  await vi.advanceTimersByTimeAsync(190);
  expect(sent).toEqual(['OK', move]);
  await served;
});

test('a function in place of the engine is told max_memory before each move', async () => {
  const limits = [];
  const lines = [
    'START 15',
    'BEGIN',
    'INFO max_memory 83886080',
    'TURN 0,0',
    'INFO max_memory 0',
    'TURN 0,1',
  ];
  await talk(lines, { depth: 1 }, (maxBytes) => limits.push(maxBytes) && engine);
  expect(limits).toEqual([Infinity, 83886080, Infinity]);
});
