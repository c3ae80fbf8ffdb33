import { Board, Replay } from '@gridgames/tetris';
import { actionsFor, placements } from '@gridgames/tetris/engine';
import {
  clockText,
  finesseText,
  lockText,
  RULE_PRESETS,
  rankHighScores,
  readTetrisFile,
  resultText,
  summaryText,
  TetrisFile,
  TetrisSession,
} from '@gridgames/tetris/session';
import { refusal } from '@gridgames/tooling/refusal';
import { describe, expect, test } from 'vitest';
import { cellsKey, tapAll } from './engine-support';
import { play, TWO_LINES_OF_OS, viaText } from './support';

function lose(session) {
  while (!session.isOver) session.game.tap('hard-drop');
  return session;
}

function until(session, isDone) {
  return new Promise((resolve) => (isDone() ? resolve() : session.subscribe(() => isDone() && resolve())));
}

test('a versus game is left, opened again and lost to the garbage of the computer', async () => {
  const first = TetrisSession.create({
    options: { seed: 1, gravity: 0 },
    computer: { role: 'versus', speed: 10 },
  });
  expect(first.rival.state.next).toEqual(first.game.state.next);
  const run = async (session, garbage) => {
    while (session.game.state.pendingGarbage < garbage) {
      session.advance(100);
      await session.idle();
    }
  };
  await run(first, 1);
  first.dispose();
  const session = TetrisSession.fromJSON(viaText(first));
  expect([session.result, session.plan.computer]).toEqual([null, { role: 'versus', speed: 10 }]);
  await run(session, 20);
  expect(lose(session).game.state.piecesPlaced).toBeLessThan(5);
  expect([session.result, resultText(session), session.highScore]).toEqual(['loss', 'You lose', null]);
  expect(TetrisSession.fromJSON(viaText(session)).result).toBe('loss');
});

describe('high scores', () => {
  const scoreOf = (options) => lose(TetrisSession.create({ options: { seed: 1, ...options } })).highScore;

  test('are kept apart by mode and rules, and not by handling', () => {
    const scores = [
      {},
      { seed: 2, softDropFactor: 'instant', das: 50 },
      RULE_PRESETS[1].options,
      { gravity: 0 },
      { mode: 'ultra' },
    ].map(scoreOf);
    expect(rankHighScores(scores).map(({ mode, rules, rank }) => `${mode} ${rules} ${rank}`)).toEqual([
      'marathon standard, gravity 0 1',
      'marathon standard 1',
      'marathon standard 2',
      'marathon srs+ 1',
      'ultra standard 1',
    ]);
  });

  test('of a race go by time', () => {
    const entry = (timeMs, score) => ({ mode: 'cheese', rules: 'standard', lines: 18, timeMs, score });
    expect(rankHighScores([entry(9, 9), entry(5, 1)])[0]).toEqual({ ...entry(5, 1), rank: 1 });
  });

  test('are not set by a puzzle, a lost race, practice, advice or a rewound game, even once stored', () => {
    expect([{ queue: 'I' }, { hold: 'I' }, { mode: 'sprint' }, { mode: 'cheese' }].map(scoreOf)).toEqual(
      Array(4).fill(null),
    );
    const advised = TetrisSession.create();
    advised.suggest();
    const rewound = TetrisSession.create();
    rewound.game.undo(0);
    const resumed = TetrisSession.fromReplay(Replay.fromJSON(lose(TetrisSession.create()).game.toJSON()), 0);
    for (const session of [advised, rewound, resumed, TetrisSession.create({ practice: true })]) {
      expect(TetrisSession.fromJSON(viaText(lose(session))).highScore).toBeNull();
    }
  });
});

describe('practice', () => {
  test('has no gravity, names a finesse fault, and takes it back', () => {
    const session = TetrisSession.create({ practice: true, options: { queue: 'TT' } });
    session.advance(60_000);
    session.game.slide('left');
    expect(finesseText(play(session.game, 'd'))).toBe('');
    expect(finesseText(play(session.game, 'llld'))).toBe('Finesse: 3 presses for 1. Try: hold left');
    session.undo();
    expect(session.game.state).toMatchObject({ piecesPlaced: 1, finesse: { faults: 0 } });
    expect(refusal(() => TetrisSession.create().undo())).toMatch(/Only practice/);
  });

  test('shows a perfect clear that can be followed to its end, and says when there is none', async () => {
    const session = TetrisSession.create({ practice: true, options: { seed: 5 } });
    const { game } = session;
    session.showPerfectClear(true);
    await until(session, () => session.hint?.tiles.length > 0);
    for (let left = session.hint.tiles.length; left > 0; left--) {
      expect(session.hint.text).toContain(`Perfect clear in ${left}`);
      const [{ type, cells }] = session.hint.tiles;
      const wanted = cells
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(' ');
      tapAll(
        game,
        actionsFor(
          game.state,
          placements(game.state.board, type).find(({ piece }) => cellsKey(piece) === wanted),
        ),
      );
    }
    expect(lockText(game.state)).toContain('Perfect clear');
    play(game, 'cd cd cd cd cd cd');
    await until(session, () => session.hint?.text === 'No perfect clear in sight');
    session.showPerfectClear(false);
    expect(session.hint).toBeNull();
  });
});

test('a suggestion lasts for one piece', async () => {
  const session = TetrisSession.create({ options: { board: Board.fromRows(['###....###']), queue: 'OI' } });
  session.suggest();
  await until(session, () => session.hint?.tiles.length > 0);
  expect(session.hint).toMatchObject({ text: 'Hold first', tiles: [{ type: 'I' }] });
  play(session.game, 'hd');
  expect(session.hint).toBeNull();
});

test('a finished race shows its hundredths, and a timed game what is left', () => {
  const { game } = TetrisSession.create({ options: { queue: 'OOOOO', goal: { lines: 2, timeMs: 70_000 } } });
  game.advance(1234);
  expect(clockText(game)).toBe('1:09');
  play(game, TWO_LINES_OF_OS);
  expect(clockText(game)).toBe('0:01.23');
});

test('a file is saved once it has been played, then every two seconds, and says when it cannot be', () => {
  const session = TetrisSession.create();
  const written = [];
  const file = new TetrisFile(session, (data) => {
    if (written.length === 2) throw new Error('the disk is full');
    written.push(viaText(data));
  });
  file.save();
  play(session.game, 'd');
  for (let frame = 0; frame < 59; frame++) {
    session.advance(100);
    file.saveIfDue();
  }
  expect(written.map((data) => readTetrisFile(data).session.game.timeMs)).toEqual([2000, 4000]);
  expect(summaryText(readTetrisFile(written[0]).session)).toMatch(/^marathon, \d+ points, 0 lines$/);
  file.save();
  expect(file.error).toBe('Cannot save this game: the disk is full');
  expect(refusal(() => readTetrisFile({ ...written[0], savedAt: 'soon' }))).toMatch(/savedAt must be a date/);
});

test('a bad plan or record is refused by name', () => {
  const record = viaText(TetrisSession.create());
  expect(refusal(() => TetrisSession.create({ computer: { role: 'versus', speed: 0 } }))).toMatch(/speed/);
  expect(refusal(() => TetrisSession.create({ mode: 'sprint' }))).toMatch(/invalid-options/);
  expect(refusal(() => TetrisSession.fromJSON({ ...record, assisted: 1 }))).toMatch(/malformed: assisted/);
  expect(refusal(() => TetrisSession.fromJSON({ ...record, rival: { speed: 99 } }))).toMatch(/speed/);
});
