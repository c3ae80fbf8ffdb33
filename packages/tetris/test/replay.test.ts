import { readFileSync } from 'node:fs';
import { ACTIONS, MODES, ORIENTATIONS, PIECE_TYPES, Replay, Tetris } from '@gridgames/tetris';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planPiece } from '../bench/planner';
import { anyOptions, anyScript, run } from './scripts';
import { after, play, puzzle, viaText } from './support';

describe('time', () => {
  test('how it is sliced changes nothing', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, fc.integer({ min: 1, max: 60 }), (options, script, slices) => {
        const sliced = script.flatMap(([method, argument]) =>
          method === 'advance' ? Array(slices).fill([method, argument / slices]) : [[method, argument]],
        );
        const [whole, parts] = [script, sliced].map((steps) => run(Tetris.create(options), steps));
        expect([parts.state, parts.toJSON()]).toEqual([whole.state, whole.toJSON()]);
      }),
    );
  });

  test.each([30, 60, 75, 144, 240, 7000])('a minute at %i frames a second is a minute', (rate) => {
    const game = Tetris.create({ seed: 1 });
    for (let frame = 0; frame < 60 * rate; frame++) game.advance(1000 / rate);
    expect(game.timeMs).toBe(60_000);
  });

  test('any length of it ends a game that is left alone, whatever is held, and that game loads', () => {
    const delays = fc.constantFrom({}, { entryDelay: 10_000, clearDelay: 10_000, das: 10_000 });
    fc.assert(
      fc.property(anyOptions, delays, fc.subarray(['left', 'right', 'soft-drop']), (options, slow, keys) => {
        const game = Tetris.create({ ...options, ...slow });
        for (const key of keys) game.press(key);
        expect(after(game, Number.MAX_VALUE).status).not.toBe('playing');
        expect(Tetris.fromJSON(viaText(game)).state).toEqual(game.state);
      }),
    );
  });
});

describe('the state', () => {
  test('is the same object, and listeners are silent, exactly while nothing in it changes', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, (options, script) => {
        const game = Tetris.create(options);
        const { subscribe } = game;
        let calls = 0;
        subscribe(() => calls++);
        for (const step of script) {
          const { state } = game;
          const text = JSON.stringify(state);
          calls = 0;
          const changed = JSON.stringify(run(game, [step]).state) !== text;
          expect([game.state !== state, calls, JSON.stringify(state)]).toEqual([
            changed,
            Number(changed),
            text,
          ]);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('a listener may play, and is not called once it has been removed', () => {
    const game = puzzle([], 'T');
    const seen = [];
    const stopFirst = game.subscribe(() => {
      stopFirst();
      stopSecond();
      game.tap('left');
    });
    const stopSecond = game.subscribe(() => seen.push('second'));
    game.subscribe(() => seen.push(game.state.piece.x));
    game.tap('left');
    expect(new Set(seen)).toEqual(new Set([2]));
    expect(Tetris.fromJSON(game.toJSON()).state).toEqual(game.state);
  });

  test('a game works behind a Proxy', () => {
    expect(play(new Proxy(puzzle([], 'T'), {}), 'ld').piecesPlaced).toBe(1);
  });

  test('what the rules and saves rest on cannot be changed from outside', () => {
    const { options, goal } = puzzle([], 'T');
    for (const shared of [options, options.queue, goal, PIECE_TYPES, ORIENTATIONS, ACTIONS, MODES]) {
      expect(Object.isFrozen(shared)).toBe(true);
    }
  });

  test("a game does not follow later changes to its caller's queue", () => {
    const queue = ['T', 'I'];
    const game = Tetris.create({ queue });
    queue.fill('O');
    expect([play(game, 'd').piece.type, game.toJSON().options.queue]).toEqual(['I', ['T', 'I']]);
  });
});

describe('a save', () => {
  test('gives the same game, which then goes on in the same way', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, anyScript, (options, before, later) => {
        const game = run(Tetris.create(options), before);
        const loaded = Tetris.fromJSON(viaText(game));
        expect([loaded.state, loaded.timeMs]).toEqual([game.state, game.timeMs]);
        expect([run(loaded, later).state, viaText(loaded)]).toEqual([run(game, later).state, viaText(game)]);
      }),
    );
  });

  test('keeps the seed that a game chose for itself', () => {
    const game = Tetris.create();
    expect(Tetris.create(game.options).state).toEqual(game.state);
    expect(Tetris.fromJSON(viaText(game)).state).toEqual(game.state);
    expect(new Set([1, 2, 3].map(() => Tetris.create().options.seed)).size).toBeGreaterThan(1);
  });

  test('spells inputs as the format says, and leaves out those that change no key', () => {
    const game = puzzle([], 'T');
    // biome-ignore format: a line for each moment
    run(game, [
      ['advance', 120], ['press', 'left'], ['press', 'left'],
      ['advance', 200], ['release', 'left'], ['release', 'hold'], ['tap', 'rotate-cw'],
      ['advance', 16], ['receiveGarbage', 1000], ['receiveGarbage', 0], ['press', 'hold'], ['release', 'hold'],
    ]);
    expect(game.toJSON().inputs).toBe('120+l 200-l c 16g1000 h');
    expect(Tetris.fromJSON(game.toJSON()).state.pendingGarbage).toBe(1000);
  });

  test('is the same however often the game was saved on the way', () => {
    const [often, once] = [puzzle([], 'T'), puzzle([], 'T')];
    for (let input = 0; input < 2100; input++) {
      often.press('rotate-cw');
      often.toJSON();
      often.release('rotate-cw');
      once.tap('rotate-cw');
    }
    expect(often.toJSON()).toEqual(once.toJSON());
    expect(once.toJSON().inputs).toBe(Array(2100).fill('c').join(' '));
  });

  test('of format 1 still opens', () => {
    const save = JSON.parse(readFileSync(new URL('fixtures/replay-v1.json', import.meta.url), 'utf8'));
    const game = Tetris.fromJSON(save);
    expect(game.state).toMatchObject({ ...save.result, endReason: 'lines' });
    expect(game.toJSON()).toEqual(save);
  });

  test('can always be loaded: a game finishes at ten million inputs, and one more is too large', () => {
    const game = puzzle([], 'T');
    for (let input = 1; input < 10_000_000; input++) game.tap('hold');
    expect(game.state.status).toBe('playing');
    expect(play(game, 'lr')).toMatchObject({ status: 'finished', endReason: 'replay-full' });
    const save = game.toJSON();
    expect(Tetris.fromJSON(save).state).toEqual(game.state);
    expect(() => Replay.fromJSON({ ...save, inputs: `${save.inputs} h` })).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
  });
});

describe('a replay', () => {
  test('shows at any time, sought in any order, what the game showed then', () => {
    fc.assert(
      fc.property(anyOptions, anyScript, fc.array(fc.nat(), { minLength: 10 }), (options, script, picks) => {
        const game = Tetris.create(options);
        const shown = new Map([[0, game.state]]);
        for (const step of script) shown.set(run(game, [step]).timeMs, game.state);
        const replay = Replay.fromJSON(viaText(game));
        const times = [...shown.keys()];
        for (const time of picks.map((pick) => times[pick % times.length])) {
          expect(replay.at(time + 0.5)).toEqual(shown.get(time));
        }
        expect([replay.durationMs, replay.at(Infinity), replay.at(-5)]).toEqual([
          game.timeMs,
          game.state,
          shown.get(0),
        ]);
      }),
      { numRuns: 50 },
    );
  });

  test('of a long game, with keys held and garbage waiting, can be sought back and forth', () => {
    const game = Tetris.create({ seed: 3, mode: 'ultra', garbageCap: 1 });
    const shown = [];
    while (game.state.status === 'playing') {
      for (const action of planPiece(game.state)) game.tap(action);
      if (shown.length % 40 === 0) game.receiveGarbage(3);
      for (const method of ['press', 'release']) {
        game[method]('soft-drop');
        shown.push([game.timeMs + 70, after(game, 70)]);
        game.advance(1);
      }
    }
    const replay = Replay.fromJSON(viaText(game));
    expect(game.toJSON().inputs.split(' ').length).toBeGreaterThan(2000);
    const jumps = shown.map((_, index) => shown[(index * 37) % shown.length]);
    for (const [time, state] of [...shown, ...shown.toReversed(), ...jumps])
      expect(replay.at(time)).toEqual(state);
    expect([replay.options, replay.goal]).toEqual([game.options, game.goal]);
  });
});
