import { connectFour } from '@gridgames/connect-four/definition';
import { othello } from '@gridgames/othello/definition';
import { explainReview, tryAgain } from '@gridgames/session';
import { gomoku, ticTacToe } from '@gridgames/tictactoe/definition';
import { expect, onTestFinished, test } from 'vitest';
import { play, start } from './helpers';

async function reviewed(game, moves, options) {
  const session = start({ options }, game);
  play(session, moves);
  session.review();
  await session.idle();
  return session.state;
}

test('the decisive mistake is the one that lost, not a far-off win that was missed', async () => {
  const review = explainReview(await reviewed(connectFour, '1 2 1 2 5 2 5 2', { rows: 4, cols: 5 }));
  expect(review.decisive).toMatchObject({ number: 7, better: 1, punishment: [1] });
  expect(review.decisive.reasons[0]).toBe('Yellow threatened column 2.');
  expect(review.chances).toHaveLength(9);
  expect(review.chances.at(-1)).toBe(0);
});

test('a mistake can be tried again, and any move as good as the best is right', async () => {
  const state = await reviewed(ticTacToe, 'b2 b1 a1 c3 a3 a2 c1');
  const { decisive, summary } = explainReview(state);
  expect(decisive.title).toBe('2. b1?? Blunder');
  expect(summary[0]).toBe('X: 0 blunders, 0 inaccuracies');
  const trainer = tryAgain(state, decisive);
  onTestFinished(trainer.dispose);
  await trainer.idle();
  for (const [square, status] of Object.entries({ a2: 'wrong', b1: 'wrong', a1: 'right', c3: 'right' })) {
    trainer.play(trainer.state.position.parseMove(square));
    await trainer.idle();
    expect(trainer.state.status).toBe(status);
    trainer.retry();
  }
});

test.each([
  [
    connectFour,
    '4 4 3',
    '3',
    '2',
    '5',
    "It allows Red's column 5, which threatens both column 2 and column 6.",
  ],
  [connectFour, '1 2 2 3 3 7 1', '4', '7', '4', 'It lets Red win on top of it, in column 4.'],
  [
    connectFour,
    '1 7 2 7 1 6 2',
    '3',
    '4',
    '3',
    "It allows Red's column 3, which leaves a threat waiting in column 4.",
  ],
  [ticTacToe, 'a1 b2 c3', 'c1', 'b1', 'a3', "It allows X's a3, which threatens both a2 and b3."],
  [gomoku, 'h8 a1 i8 a3 j8', 'a5', 'g8', 'k8', 'Black had an open three, and k8 makes an open four.'],
  [gomoku, 'h8 a1 i8 a3 j9 a5 j10', 'o1', 'j8', 'j8', "It allows Black's j8, which makes two open threes."],
  [othello, 'd3 c3 c4 c5', 'b2', 'c6', '', 'It gives up the corner a1.'],
])('a definition explains a mistake (%$)', (game, moves, played, better, punishment, reason) => {
  const position = game.rules.fromNotation(moves, game.presets);
  const names = Object.fromEntries(
    game.pieces[0].map(({ name }, index) => [index + 1, name[0].toUpperCase() + name.slice(1)]),
  );
  const mistake = {
    position,
    played: position.parseMove(played),
    better: position.parseMove(better),
    punishment: punishment ? [position.parseMove(punishment)] : [],
    names,
  };
  expect(game.explainMistake(mistake)).toBe(reason);
});

test('in Othello a mistake costs discs', async () => {
  const session = start({ options: { size: 4 } }, othello);
  while (!session.state.outcome)
    session.play(session.state.position.legalMoves().at(1) ?? session.state.position.legalMoves()[0]);
  session.review();
  await session.idle();
  const reasons = explainReview(session.state)
    .moves.flatMap((move) => move.reasons)
    .join(' ');
  expect(reasons).toMatch(/That costs \d+ discs\. It loses by \d+, where [a-d][1-4] /);
});
