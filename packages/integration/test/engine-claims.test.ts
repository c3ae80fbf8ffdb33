// Whatever an engine claims is true, under any limit, after any abort, and whatever its table holds.
import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { createRandom, GameHistory } from '@gridgames/core';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bruteForce, ENGINE_CASES, finalScore, randomPosition } from './engine-cases';

const SEED = process.env.PROPERTY_SEED ?? 1;
const POSITIONS = Number(process.env.ENGINE_POSITIONS ?? 4);
const LIMITS = [
  ...[1, 2, 3, 4, 6].map((depth) => ({ depth })),
  ...[0, 0.02, 0.3, 1, 3].map((timeMs) => ({ timeMs })),
  ...[1, 40, 700, 3000, 20_000].map((nodes) => ({ nodes })),
];

const resultOf = (score) => ['loss', 'draw', 'win'][Math.sign(score) + 1];

/** What is wrong with an answer, given the true scores. */
function falseClaims(position, truth, call, answer, top = Infinity) {
  const errors = [];
  const check = (isTrue, claim) => isTrue || errors.push(claim);
  const scores = [...truth.values()].sort((a, b) => b - a);

  check(new Set(answer.map(({ move }) => move)).size === answer.length, 'each move once');
  if (call === 'analyze') check(answer.length === Math.min(top, truth.size), 'the number of moves');
  for (const [index, { move, score, result, exact, pliesToEnd, line }] of answer.entries()) {
    const own = truth.get(move);
    // Any other call's claims are about the position too.
    const subject = call === 'analyze' ? own : scores[0];
    check(index === 0 || score <= answer[index - 1].score, 'best first');
    check(!result || (result === resultOf(own) && result === resultOf(subject)), `the result of ${move}`);
    check(!exact || (score === own && score === subject && result), `the exact score of ${move}`);
    check(exact === (pliesToEnd !== null), `pliesToEnd of ${move} exactly when exact`);
    check(line[0] === move, `the line of ${move}`);
    const end = line.reduce((before, step) => before.play(step), position);
    if (!exact) continue;
    if (position.discs) {
      check(end.outcome && finalScore(end, position.turn) === own, `the perfect line of ${move}`);
      check(pliesToEnd === line.length, `pliesToEnd of ${move}`);
    } else {
      const left = position.grid.count(null) - pliesToEnd;
      check(own === 0 ? left === 0 : Math.abs(own) === (left + 2) >> 1, `pliesToEnd of ${move}`);
    }
  }
  if (call === 'bestMoves' && answer[0].exact) {
    check(answer.length === scores.filter((score) => score === scores[0]).length, 'every tie');
  }
  return errors;
}

/** Every call under every limit, reports included. With no limit the answers must also be exact. */
async function checkEngine(engine, position, truth, allLimits = LIMITS) {
  const calls = [['search'], ['bestMoves'], ['analyze'], ['analyze', 1], ['analyze', 3]];
  const context = `${position.toString()}\nplayer ${position.turn}`;
  for (const limits of [...allLimits, { timeMs: Infinity }]) {
    for (const [call, top] of calls) {
      const answers = [];
      const given = { ...limits, ...(top && { top }), onProgress: (moves) => answers.push(moves) };
      const final = [await engine[call](position, given)].flat();
      for (const answer of answers) {
        const errors = falseClaims(position, truth, call, answer, top);
        if (errors.length > 0)
          expect.fail(`${call} ${JSON.stringify(given)}: ${errors}\n${context}\n${JSON.stringify(answer)}`);
      }
      if (limits.timeMs !== Infinity) continue;
      const best = [...truth.values()].sort((a, b) => b - a).slice(0, final.length);
      expect(
        final.map(({ score, exact }) => exact && score),
        `${call} ${top}\n${context}`,
      ).toEqual(best);
    }
  }
  expect(falseClaims(position, truth, 'solve', [await engine.solve(position)])).toEqual([]);
}

/** Time limits then cut a search by its nodes, at the same place in every run. */
function freezeClock() {
  const { now } = performance;
  performance.now = () => 0;
  onTestFinished(() => {
    performance.now = now;
  });
}

async function solvedScores(entry, position) {
  const moves = await entry
    .createEngine({ worker: false, memoryMb: 4 })
    .analyze(position, { timeMs: Infinity });
  return new Map(moves.map(({ move, score }) => [move, score]));
}

describe.each(ENGINE_CASES)('$name', ({ name, entry, start, few, many }) => {
  const positions = (empties, count) =>
    Array.from({ length: count }, (_, index) =>
      randomPosition(start, empties - (index % 2), `${SEED}/${name}/${index}`),
    );

  test('every claim agrees with brute force', async () => {
    freezeClock();
    const engine = entry.createEngine({ worker: false, memoryMb: 1 });
    for (const position of positions(few, POSITIONS))
      await checkEngine(engine, position, bruteForce(position));
  });

  test('a search that is cut short agrees with one that is not', async () => {
    freezeClock();
    const engine = entry.createEngine({ worker: false, memoryMb: 1 });
    for (const position of positions(many, POSITIONS / 2)) {
      await checkEngine(engine, position, await solvedScores(entry, position));
    }
  });

  test('an abort leaves nothing false in the table', async () => {
    const engine = entry.createEngine({ workers: 1, memoryMb: 1 });
    onTestFinished(engine.dispose);
    for (const position of positions(many, POSITIONS / 2)) {
      const controller = new AbortController();
      const limits = {
        timeMs: Infinity,
        signal: controller.signal,
        onProgress: vi.fn(() => controller.abort()),
      };
      await engine.analyze(position, limits).catch((error) => expect(error.name).toBe('AbortError'));
      await checkEngine(engine, position, await solvedScores(entry, position), []);
    }
  });

  test('every level plays a legal move, and master a best one', async () => {
    freezeClock();
    const engine = entry.createEngine({ worker: false, memoryMb: 1 });
    const random = createRandom(SEED);
    for (const position of positions(few, POSITIONS)) {
      const truth = bruteForce(position);
      for (let level = 1; level < 20; level++) {
        expect(truth.has(await entry.createBot(level, { engine })(position, { random }))).toBe(true);
      }
      const move = await entry.createBot('master', { engine })(position, { random });
      expect(truth.get(move)).toBe(Math.max(...truth.values()));
    }
  });
});

test('a forced win beyond the depth is not taken for the fastest', async () => {
  const engine = connectFour.createEngine({ worker: false, memoryMb: 4 });
  const large = ConnectFour.fromNotation('542576583866547', { cols: 9, rows: 7 });
  expect(await engine.solve(large)).toMatchObject({ move: 6, score: 22, exact: true });
  const standard = ConnectFour.fromNotation('74315227617225643');
  expect((await engine.solve(standard)).score).toBe(11);
  await checkEngine(engine, standard, await solvedScores(connectFour, standard));
});

test('every move that wins all the discs is among the ties', async () => {
  const rows = ['1.11', '1..1', '21.2', '....'].map((row) => [...row].map((cell) => Number(cell) || null));
  const position = Othello.fromRows(rows, 1);
  const truth = bruteForce(position);
  expect([...truth.values()].filter((score) => score === 16).length).toBeGreaterThan(1);
  await checkEngine(othello.createEngine({ worker: false, memoryMb: 1 }), position, truth);
});

test.each([
  ['position', (game) => game],
  ['history that starts there', (game) => GameHistory.from(game)],
  ['history of its moves', (game) => GameHistory.from(game.start, game.moves())],
])('a review of a %s finds the win in one that was passed up', async (_, wrap) => {
  freezeClock();
  const verdicts = [];
  const engine = connectFour.createEngine({ worker: false, memoryMb: 4 });
  for await (const { verdict } of connectFour.reviewGame(
    engine,
    wrap(ConnectFour.fromNotation('44536233')),
  )) {
    verdicts.push(verdict);
  }
  expect([verdicts.length, verdicts[6]]).toEqual([8, 'inaccuracy']);
});
