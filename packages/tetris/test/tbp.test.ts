import { PassThrough } from 'node:stream';
import { Board, Tetris } from '@gridgames/tetris';
import { actionsFor, createBot } from '@gridgames/tetris/engine';
import { serveTbp } from '@gridgames/tetris/protocols';
import { expect, test } from 'vitest';
import { tapAll } from './engine-support';

const NODES = 3000;

function startOf({ board, piece, next, hold, combo, backToBack }) {
  const rows = Array.from({ length: 40 }, (_, y) => Array.from({ length: 10 }, (_, x) => board.at(x, y)));
  return { type: 'start', board: rows, queue: [piece.type, ...next], hold, combo, back_to_back: backToBack };
}

async function answersTo(...messages) {
  const sent = [];
  const lines = messages.map((message) => (typeof message === 'string' ? message : JSON.stringify(message)));
  await serveTbp({ lines, send: (line) => sent.push(JSON.parse(line)) }, { nodes: NODES });
  return sent.slice(1);
}

test('a frontend plays a whole marathon, with garbage, and the bot never loses track of it', async () => {
  const toBot = new PassThrough({ objectMode: true });
  const fromBot = new PassThrough({ objectMode: true });
  const served = serveTbp(
    { lines: toBot, send: (line) => fromBot.write(line) },
    { nodes: NODES, version: '1.2' },
  );
  const replies = fromBot[Symbol.asyncIterator]();
  const send = (message) => toBot.write(JSON.stringify(message));
  const receive = async () => JSON.parse((await replies.next()).value);

  const info = { type: 'info', name: 'gridgames', version: '1.2', author: 'gridgames', features: [] };
  expect(await receive()).toEqual(info);
  send({ type: 'rules', randomizer: 'seven_bag' });
  expect(await receive()).toEqual({ type: 'ready' });

  const bot = createBot({ nodes: NODES, worker: false });
  const game = Tetris.create({ seed: 5 });
  send(startOf(game.state));
  let clearedBeforeStart = 0;
  while (game.state.status === 'playing') {
    const before = game.state;
    send({ type: 'suggest' });
    // The protocol tells neither of waiting garbage, nor of what came before a start.
    const garbageCleared = before.garbageCleared - clearedBeforeStart;
    const { piece, spin } = await bot({ ...before, pendingGarbage: 0, garbageCleared });
    const move = { location: piece, spin };
    expect(await receive()).toEqual({ type: 'suggestion', moves: [move] });

    const isAttacked = before.piecesPlaced % 50 === 49;
    if (isAttacked) game.receiveGarbage(2);
    const after = tapAll(game, actionsFor(game.state, { piece, spin }));
    send({ type: 'play', move });
    for (const type of after.next.slice(after.hold && !before.hold ? -2 : -1)) {
      send({ type: 'new_piece', piece: type });
    }
    if (after.piece && (isAttacked || before.pendingGarbage > 0)) {
      send({ type: 'stop' });
      send(startOf(after));
      clearedBeforeStart = after.garbageCleared;
    }
  }
  send({ type: 'quit' });
  await served;
  expect(game.state.endReason).toBe('lines');
});

const start = startOf(Tetris.create({ seed: 1, queue: [...'TIOLJS'] }).state);
const suggest = { type: 'suggest' };
const NO_MOVES = { type: 'suggestion', moves: [] };

test('unknown types and fields and empty lines are ignored, and nothing is read after quit', async () => {
  const answers = await answersTo(
    { ...start, colour: 1 },
    '',
    { type: 'dance' },
    suggest,
    { type: 'quit' },
    suggest,
  );
  expect(answers).toEqual(await answersTo(start, suggest));
  expect(answers[0].moves).toHaveLength(1);
});

test('with no game, no piece or no room, it forfeits', async () => {
  const full = Array(40).fill([null, ...'GGGGGGGGG']);
  for (const messages of [
    [],
    [start, { type: 'stop' }],
    [{ ...start, queue: [] }],
    [{ ...start, board: full }],
  ]) {
    expect(await answersTo(...messages, suggest)).toEqual([NO_MOVES]);
  }
});

const playing = (type, x) => ({
  type: 'play',
  move: { location: { type, orientation: 'north', x, y: 0 }, spin: 'none' },
});

test.each([
  ['{"type":', /not a JSON object/],
  [{ ...start, board: [[]] }, /rows of 10/],
  [{ type: 'new_piece', piece: 'X' }, /piece must be/],
  [playing('Z', 4), /neither in play/],
  [playing('T', 0), /off the board/],
])('bad message %# is named, and a new start recovers', async (message, cause) => {
  const [error, lost, found] = await answersTo(start, message, suggest, start, suggest);
  expect(error).toEqual({ type: 'error', reason: 'bad_message', message: expect.stringMatching(cause) });
  expect(lost).toEqual(NO_MOVES);
  expect(found.moves).toHaveLength(1);
});

test('follows the rules that it is told, and refuses those that it does not know', async () => {
  const start = startOf(
    Tetris.create({ board: Board.fromRows(['####..####', '###..#####']), queue: 'SOOOOO' }).state,
  );
  const spinUnder = async (rules) =>
    (await answersTo({ type: 'rules', ...rules }, start, { type: 'suggest' }))[1].moves[0].spin;
  expect([await spinUnder({}), await spinUnder({ spins: 'all-spin' })]).toEqual(['none', 'full']);
  expect(await answersTo({ type: 'rules', rotation: 'ars' })).toEqual([
    { type: 'error', reason: 'unsupported_rules' },
  ]);
});

test('answers what it was asked and then stops, when its input closes without a quit', async () => {
  const lines = new PassThrough({ objectMode: true });
  const sent = [];
  const served = serveTbp({ lines, send: (line) => sent.push(JSON.parse(line).type) }, { nodes: NODES });
  lines.write(JSON.stringify(startOf(Tetris.create().state)));
  lines.end('{"type":"suggest"}');
  await served;
  expect(sent).toEqual(['info', 'suggestion']);
});
