import { Board, cellsOf, createRandom, Tetris } from '@gridgames/tetris';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planPiece } from '../bench/planner';
import { anyOptions, anyScript } from './scripts';
import { SlowModel } from './slow-model';
import { actionsOf } from './support';

const COUNTS = [
  'score',
  'lines',
  'garbageCleared',
  'level',
  'piecesPlaced',
  'combo',
  'backToBack',
  'attack',
  'sent',
  'hold',
  'endReason',
];
const cellsText = (cells) => cells?.map(({ x, y }) => y * 10 + x).sort();
const rowsText = (rows) => rows.map((row) => row.map((cell) => cell ?? '.').join(''));

/** A game and the slow model side by side. Each step goes to both, and they must agree after it. */
function pair(options) {
  const game = Tetris.create(options);
  const model = new SlowModel(game.options);
  const step = (method, argument) => {
    const { board } = game.state;
    game[method](argument);
    model[method](argument);
    const { state } = game;
    const ours = [
      game.timeMs,
      state.pendingGarbage,
      state.lastLock?.spin,
      cellsText(state.piece && cellsOf(state.piece)),
    ];
    const theirs = [model.time, model.waiting.length, model.spin, cellsText(model.cells)];
    for (const name of COUNTS) {
      ours.push(name, state[name]);
      theirs.push(name, model[name]);
    }
    if (state.board !== board) {
      ours.push(state.board.toRows());
      theirs.push(
        rowsText(model.rows.slice(0, model.rows.findLastIndex((row) => row.some(Boolean)) + 1)).reverse(),
      );
    }
    // An expect at every step would take most of the test's time.
    if (ours.join() !== theirs.join()) expect(ours).toEqual(theirs);
  };
  return { game, step };
}

test('any inputs at any times give what the slow model gives', () => {
  const ends = new Set();
  fc.assert(
    fc.property(anyOptions, anyScript, (options, script) => {
      const { game, step } = pair(options);
      for (const [method, argument] of script) step(method, argument);
      ends.add(game.state.endReason);
    }),
    { numRuns: 400 },
  );
  expect([...ends]).toEqual(expect.arrayContaining([null, 'block-out', 'lock-out']));
});

test('long games under garbage, through the levels, give what the slow model gives', () => {
  let lines = 0;
  for (const [seed, mode] of ['marathon', 'sprint', 'ultra', 'endless', 'cheese'].entries()) {
    const { game, step } = pair({ seed, mode });
    while (game.state.status === 'playing' && game.state.piecesPlaced < 400) {
      for (const action of planPiece(game.state)) step('tap', action);
      if (game.state.piecesPlaced % 25 === 0) step('receiveGarbage', 1);
      step('advance', mode === 'ultra' ? 900 : 3);
    }
    lines += game.state.lines;
  }
  expect(lines).toBeGreaterThan(150);
});

/** Random moves of a piece through random rubble, and the rubble packed around its path so that rows fill. */
function twistedPath(random, type, rules) {
  const rubble = () => Array.from({ length: 10 }, () => random.pick([...'...#']));
  const rows = [rubble(), rubble(), rubble(), rubble(), rubble(), ...Array(14).fill([...'#########.'])];
  const actions = actionsOf(Array.from({ length: 12 }, () => random.pick([...'ssscalrf'])).join(''));
  actions.push(random.pick(['rotate-cw', 'rotate-ccw', 'rotate-180']));
  const options = () => ({
    board: Board.fromRows(rows.map((row) => row.join(''))),
    queue: type,
    seed: 1,
    ...rules,
  });

  const game = Tetris.create(options());
  const path = new Set();
  for (const action of actions) {
    game.tap(action);
    for (const { x, y } of cellsOf(game.state.piece)) path.add(`${x},${18 - y}`);
  }
  for (let row = 0; row < 5; row++) {
    const packed = rows[row].map((_, x) => (path.has(`${x},${row}`) ? '.' : '#'));
    if (packed.includes('.') && random.int(4) > 0) rows[row] = packed;
  }
  return { options: options(), actions };
}

test.each([
  ['T', {}, ['mini0', 'mini1', 'full0', 'full1', 'full2']],
  ['T', { rotation: 'srs+' }, ['mini0', 'mini1', 'full0', 'full1', 'full2']],
  ['IJLSZ', { rotation: 'srs+', spins: 'all-mini' }, ['mini0', 'mini1', 'mini2']],
  ['IJLSZ', { spins: 'all-spin' }, ['full0', 'full1', 'full2']],
])('%s twisted into tight places under %j spin as in the slow model', (types, rules, spins) => {
  const random = createRandom('spins');
  const seen = new Set();
  for (let round = 0; round < 1200; round++) {
    const { options, actions } = twistedPath(random, random.pick([...types]), rules);
    const { game, step } = pair(options);
    for (const action of [...actions, 'hard-drop']) step('tap', action);
    seen.add(game.state.lastLock.spin + game.state.lastLock.cleared.length);
  }
  expect([...seen]).toEqual(expect.arrayContaining(spins));
});
