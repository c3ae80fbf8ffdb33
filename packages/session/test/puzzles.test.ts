import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import { startPuzzles } from '@gridgames/session';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, onTestFinished, test } from 'vitest';
import { play, start, throughText } from './helpers';

async function puzzles(game, options) {
  const trainer = startPuzzles(game, options);
  onTestFinished(trainer.dispose);
  await trainer.idle();
  return trainer;
}

function answerOf(trainer) {
  trainer.reveal();
  return trainer.state.marks[0].move;
}

/** By the rules alone. */
function canWin(position, player, plies) {
  if (position.outcome || plies === 0) return position.outcome?.winner === player;
  const wins = (move) => canWin(position.play(move), player, plies - 1);
  return position.turn === player ? position.legalMoves().some(wins) : position.legalMoves().every(wins);
}

test.each([
  [ticTacToe, 'easy', 9],
  [ticTacToe, 'medium', 9],
  [ticTacToe, 'hard', 9],
  [othello, 'easy', 30],
  [othello, 'medium', 30],
  [connectFour, 'easy', 6],
])('just the answer wins (%$)', async (game, difficulty, plies) => {
  const trainer = await puzzles(game, { difficulty, seed: 1 });
  while (!trainer.state.title.toLowerCase().startsWith(difficulty)) {
    trainer.next();
    await trainer.idle();
  }
  const { position } = trainer.state;
  const winning = position.legalMoves().filter((move) => canWin(position.play(move), position.turn, plies));
  expect(winning).toEqual([answerOf(trainer)]);
  while (trainer.step(1));
  expect(trainer.state.position.outcome.winner).toBe(position.turn);
});

test.each([gomoku, renju])('in $title, a longer search agrees that every other move loses', async (game) => {
  const trainer = await puzzles(game, { seed: 1 });
  const engine = (await game.loadEngine()).createEngine();
  onTestFinished(() => engine.dispose());
  const ranked = await engine.analyze(trainer.state.position, { nodes: 200_000 });
  expect(ranked.filter(({ result }) => result !== 'loss')).toMatchObject([
    { move: answerOf(trainer), result: 'win' },
  ]);
});

test('the daily puzzle depends on the date alone', async () => {
  const keys = [];
  for (const date of ['2030-01-01', '2030-01-01', '2030-01-02'])
    keys.push((await puzzles(connectFour, { kind: 'daily', date })).state.position.key());
  expect(keys[0]).toBe(keys[1]);
  expect(keys[0]).not.toBe(keys[2]);
});

test("a person's mistake comes back until it is solved at the first try", async () => {
  const session = start();
  play(session, 'a1 b1 a2 b2 c3 b3');
  let saved = null;
  const options = {
    kind: 'mine',
    games: () => [session.state],
    profile: { load: () => saved, save: (profile) => (saved = throughText(profile)) },
  };
  const first = await puzzles(ticTacToe, options);
  const missed = first.state.position;
  expect(missed.toNotation()).toBe('a1 b1 a2 b2');
  first.play(missed.parseMove('c1'));
  await first.idle();
  expect(first.state.status).toBe('wrong');
  expect(first.state.messages[0]).toBe('c1 does not win.');
  first.retry();
  first.play(missed.parseMove('a3'));
  expect(first.state.status).toBe('right');

  const later = await puzzles(ticTacToe, options);
  const asked = [];
  while (later.state.status === 'trying') {
    const { position } = later.state;
    asked.push(position.key());
    later.play(position.legalMoves().find((move) => canWin(position.play(move), position.turn, 9)));
    later.next();
    await later.idle();
  }
  expect(asked.at(-1)).toBe(missed.key());
  expect(later.state.status).toBe('empty');
});

test('an engine that will not load is a failure that can be retried', async () => {
  let isOnline = false;
  const loadEngine = () => (isOnline ? ticTacToe.loadEngine() : Promise.reject(new Error('Offline')));
  const trainer = await puzzles({ ...ticTacToe, loadEngine });
  expect(trainer.state).toMatchObject({
    status: 'failed',
    messages: ['No puzzle could be set up: Offline.'],
  });
  isOnline = true;
  trainer.retry();
  await trainer.idle();
  expect(trainer.state.status).toBe('trying');
});
