import { readFileSync } from 'node:fs';
import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import {
  createAnalysisBoard,
  exportFormats,
  exportGame,
  loadSession,
  moveList,
  openText,
  readSession,
  resultsOf,
} from '@gridgames/session';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, onTestFinished, test } from 'vitest';
import { memoryStore, play, start, X_WINS } from './helpers';

const GAMES = [connectFour, ticTacToe, gomoku, renju, othello];

function board(game, options) {
  const session = createAnalysisBoard(game, options);
  session.setAnalysis(false);
  onTestFinished(session.dispose);
  return session;
}

const listed = (history) =>
  moveList(history)
    .map(({ depth, text, mark, comment }) => `${'>'.repeat(depth)}${text}${mark ?? ''}${comment}`)
    .join(' ');

test('a move from an earlier position is a variation until it is promoted, and can be deleted', () => {
  const session = board(ticTacToe);
  play(session, 'a1 b1 a2');
  session.goTo(1);
  play(session, 'b2 c3');
  session.annotate({ mark: '!?', comment: '{Sly}' });
  expect(listed(session.state.history)).toBe('a1 b1 >b2 >c3!?{Sly} a2');
  session.promote();
  expect(listed(session.state.history)).toBe('a1 b2 >b1 >a2 c3!?{Sly}');
  session.goTo(moveList(session.state.history)[2].path);
  expect(moveList(session.state.history).findIndex((move) => move.isCurrent)).toBe(2);
  session.deleteMove();
  expect(listed(session.state.history)).toBe('a1 b2 c3!?{Sly}');
});

test("a game's own moves cannot be deleted", () => {
  const session = start();
  play(session, X_WINS);
  expect(session.deleteMove()).toBe(false);
});

test('a board is stored once it is changed, and counts in no statistics', () => {
  const store = memoryStore();
  const session = board(ticTacToe, { store });
  expect(store.saves).toEqual([]);
  play(session, X_WINS);
  const { state, dispose } = loadSession(GAMES, store.saves.at(-1));
  dispose();
  expect([state.isAnalysisBoard, resultsOf(state)]).toEqual([true, []]);
});

test.each([
  ['4453', 'connect-four', 4],
  ['F5 D6 C3\r\n', 'othello', 3],
  ['b2 a1', 'tictactoe', 2],
  ['h8 i9 g9', 'gomoku', 3],
  [JSON.stringify(renju.rules.fromNotation('h8', renju.presets)), 'renju', 1],
])('%s is opened as a game of %s', async (text, id, moves) => {
  const [{ game, from }] = await openText(GAMES, text);
  expect([game.id, from.index]).toEqual([id, moves]);
});

test("a slip in a game's moves is reported, and not read as another game", async () => {
  await expect(openText(GAMES, 'f5 f5', { game: othello })).rejects.toThrow(/f5/);
  await expect(openText(GAMES, '{"version": 1, "ga')).rejects.toThrow('cut short');
  expect((await openText(GAMES, '4453', { game: othello }))[0].game).toBe(connectFour);
});

test.each(GAMES)('what is exported of $title opens again', async (game) => {
  const session = board(game);
  play(
    session,
    game.rules
      .fromNotation(game.sampleMoves, game.presets)
      .moves()
      .map((move) => session.state.position.formatMove(move))
      .join(' '),
  );
  session.undo();
  session.play(session.state.position.legalMoves().at(-1));
  session.annotate({ comment: 'Or this' });
  for (const format of await exportFormats(game)) {
    if (format === 'psq' && game === ticTacToe) continue;
    const [{ from }] = await openText(GAMES, await exportGame(session.state, format), { game });
    expect(from.mainLine().current.key()).toBe(session.state.final.key());
    if (format === 'json' || format === 'sgf') expect(listed(from)).toBe(listed(session.state.history));
  }
});

test('a stored board and a stored game with an even opening open whole', () => {
  const records = readFileSync(new URL('fixtures/v2/boards.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map(JSON.parse);
  const [notes, even] = records.map((record) => readSession(GAMES, record));
  expect([notes.isAnalysisBoard, listed(notes.history)]).toEqual([true, 'a1 b1 >b2!Best']);
  expect([even.evenOpening, even.final.moves().length]).toEqual([true, 4]);
});
