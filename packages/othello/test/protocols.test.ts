import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { writeGgf } from '@gridgames/othello/formats';
import { serveGtp, serveNboard } from '@gridgames/othello/protocols';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';

const engine = createEngine({ memoryMb: 4 });
afterAll(() => engine.dispose());

const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';
const SHORTEST = 'e6f4e3f6g5d6e7f5c5';

async function session(serve, lines, options, using = engine) {
  const sent = [];
  await serve(using, { lines, send: (line) => sent.push(line) }, options);
  return sent;
}

/** Answers at once with the first legal move, and keeps the limits that it was given. */
function recordingEngine() {
  const limits = [];
  const search = async (position, given) => {
    limits.push(given);
    return { move: position.legalMoves()[0], score: 0, nodes: 1 };
  };
  return { limits, search };
}

describe('GTP', () => {
  const replies = async (...lines) =>
    (await session(serveGtp, lines.flat(), { depth: 2 })).join('\n').trimEnd().split('\n\n');
  const plays = (transcript) =>
    transcript.match(/../g).map((move, ply) => `play ${ply % 2 ? 'W' : 'black'} ${move}`);

  test('frames replies, keeps ids, skips comments and stops at quit', async () => {
    const lines = [
      '7 protocol_version # hello',
      '',
      '\tKNOWN_COMMAND  undo\r',
      'known_command constructor',
      '8 dance',
      'quit',
      'name',
    ];
    expect(await replies(lines)).toEqual(['=7 2', '= true', '= false', '?8 unknown command', '=']);
  });

  test('genmove plays its move, reg_genmove does not, and undo takes it back', async () => {
    const [, suggested, played, again, , after, start] = await replies(
      'play b f5',
      'reg_genmove w',
      'genmove w',
      'genmove w',
      'undo',
      'showboard',
      'undo',
    );
    expect(played).toMatch(/^= (D6|F4|F6)$/);
    expect([suggested, again, after, start]).toEqual([
      played,
      "? it is black's turn",
      `= \n${Othello.fromNotation('f5')}`,
      '=',
    ]);
  });

  test.each([
    [[], []],
    [['play black PASS'], ['= ']],
    [['genmove black'], ['= pass']],
  ])('a forced pass may be %j', async (pass, answers) => {
    expect((await replies(plays(BLACK_STUCK), pass, 'play white c3', 'name')).slice(16, -1)).toEqual([
      ...answers,
      '= ',
    ]);
  });

  test('scores a finished game with the empty squares to the winner', async () => {
    expect((await replies(plays(SHORTEST), 'genmove white', 'final_score')).slice(-2)).toEqual([
      '= pass',
      '= B+64',
    ]);
  });

  test.each([
    ['play black a1', '? illegal move: a1 flips nothing.'],
    ['play black pass', /^\? illegal move/],
    ['play red f5', /^\? syntax error/],
    ['boardsize 19', /^\? unacceptable size/],
    ['set_game Go', '? unsupported game'],
    ['undo', '? cannot undo'],
    ['final_score', /^\? cannot score/],
  ])('refuses %s, and the game stays as it was', async (line, expected) => {
    expect(await replies(line, 'play black f5')).toEqual([
      expect.stringMatching(expected instanceof RegExp ? expected : expected.slice(1)),
      '=',
    ]);
  });

  test('spreads a clock over the moves left', async () => {
    const recorder = recordingEngine();
    const lines = [
      'time_settings 62 0 0',
      'genmove b',
      'time_left w 10 4',
      'genmove w',
      'time_settings 0 1 0',
      'genmove b',
    ];
    await session(serveGtp, lines, {}, recorder);
    expect(recorder.limits.map(({ timeMs }) => timeMs && Math.round(timeMs / 100))).toEqual([
      20,
      20,
      undefined,
    ]);
  });
});

describe('NBoard', () => {
  const setGame = (position, tags = {}) => `set game ${writeGgf([{ position, tags }])}`;
  const nboard = (...lines) => session(serveNboard, ['nboard 2', 'set depth 2', ...lines]);

  test('go answers for the position after the moves, and does not play', async () => {
    const sent = await nboard(
      setGame(Othello.create()),
      'set contempt 0',
      'dance',
      'move F5/0.00/1.5',
      'go',
      'go',
      'learn',
    );
    const answer = expect.stringMatching(/^=== (D6|F4|F6)\/-?\d+\.\d\d\/\d+\.\d\d$/);
    expect(sent.filter((line) => !/^(search|nodestats)/.test(line))).toEqual([
      'set myname gridgames',
      answer,
      answer,
      'learned',
    ]);
  });

  test('a stuck side passes', async () => {
    const sent = await nboard(setGame(Othello.fromNotation(BLACK_STUCK)), 'go', 'move PA', 'go');
    expect(sent.filter((line) => line.startsWith('===')).map((line) => line.slice(4, 6))).toEqual([
      'PA',
      expect.stringMatching(/C3|G3|B4/),
    ]);
  });

  test('hints are exact near the end', async () => {
    const sent = await nboard('set depth 6', setGame(Othello.create({ size: 4 })), 'hint 3');
    expect(sent.slice(-4)).toEqual([
      ...Array(3).fill(expect.stringMatching(/^search ([A-D][1-4]|PA)+ -10\.00 0 100%$/)),
      'status ',
    ]);
  });

  test('ping stops a search that would never end, and nothing follows the pong', async () => {
    const lines = new PassThrough({ objectMode: true });
    const sent = [];
    const served = serveNboard(engine, { lines, send: (line) => sent.push(line) });
    for (const line of ['set depth 60', 'hint 2', 'go']) lines.write(line);
    await expect.poll(() => sent.join(), { timeout: 30_000 }).toContain('search');
    lines.end('ping 7');
    await served;
    expect(sent.slice(-2)).toEqual([expect.stringMatching(/^=== /), 'pong 7']);
  });

  test('analyze scores every position for Black, from the end', async () => {
    const sent = (await nboard(setGame(Othello.fromNotation(SHORTEST)), 'analyze')).slice(1);
    expect(sent.slice(0, 2)).toEqual(['analysis 9 64.00', 'analysis 8 64.00']);
    expect(sent).toHaveLength(10);
    // White wins 4x4 by ten discs, so a best move by either side leaves the graph level.
    const small = await nboard('set depth 16', setGame(Othello.fromNotation('b1', { size: 4 })), 'analyze');
    expect(small.slice(1)).toEqual(['analysis 1 -10.00', 'analysis 0 -10.00']);
  });

  test('after a bad move it gives no answer for the old position', async () => {
    expect((await nboard('move A1', 'go', 'ping 1')).slice(1)).toEqual([
      'status a1 flips nothing.',
      expect.stringMatching(/^status .*set game/),
      'pong 1',
    ]);
  });

  test('go keeps to what is left of the clock', async () => {
    const recorder = recordingEngine();
    await session(
      serveNboard,
      [setGame(Othello.fromNotation('f5d6'), { TI: '01:00//02:00', moveNotes: '//30,//1' }), 'go'],
      undefined,
      recorder,
    );
    expect(recorder.limits[0].timeMs).toBeCloseTo(1000, -2);
  });
});

describe('an engine that never finishes', () => {
  /** Reports d3 if `reports`, and then waits to be stopped. Only a search of one ply comes back. */
  function stuck(reports) {
    const found = { move: 19, score: 1, nodes: 1, depth: 1, line: [19] };
    const search = (_, { depth, signal, onProgress }) =>
      new Promise((resolve, reject) => {
        if (depth === 1) return resolve(found);
        if (reports) onProgress([found]);
        signal.addEventListener('abort', () => reject(signal.reason));
      });
    return { search };
  }

  function serveWithFakeClock(serve, using, commands) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const sent = [];
    const input = new AbortController();
    async function* lines() {
      yield* commands;
      await once(input.signal, 'abort');
    }
    const served = serve(using, { lines: lines(), send: (line) => sent.push(line) }, { depth: 30 });
    return { sent, served, close: () => input.abort() };
  }

  test.each([
    [serveGtp, ['reg_genmove b', 'reg_genmove b'], /^= D3/],
    [serveNboard, ['set depth 30', 'go', 'go'], /^=== D3/],
  ])(
    'thinks while the input is open, and answers every request once it has closed (%#)',
    async (serve, commands, answer) => {
      const { sent, served, close } = serveWithFakeClock(serve, stuck(true), commands);
      const answers = () => sent.filter((line) => answer.test(line)).length;
      await vi.advanceTimersByTimeAsync(3_600_000);
      expect(answers()).toBe(0);
      close();
      await vi.advanceTimersByTimeAsync(4000);
      expect(answers()).toBe(2);
      await served;
    },
  );

  test.each([
    [serveGtp, ['time_left b 1 1', 'genmove b'], /^= (D3|C4|F5|E6)/],
    [
      serveNboard,
      [`set game ${writeGgf([{ position: Othello.create(), tags: { TI: '00:01' } }])}`, 'go'],
      /^=== (D3|C4|F5|E6)/,
    ],
  ])('still moves before the clock runs out (%#)', async (serve, commands, answer) => {
    const { sent, close } = serveWithFakeClock(serve, stuck(false), commands);
    await vi.advanceTimersByTimeAsync(990);
    expect(sent).toContainEqual(expect.stringMatching(answer));
    close();
  });
});
