import { GameHistory, Othello } from '@gridgames/othello';
import { readGames, writeGames, writePgn } from '@gridgames/othello/formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const MOVES = '1. f5 d6 {Perpendicular} (1... f6 2. e6) 2. c3!?';

test('PGN has variations, comments and marks, in the history and as the tag `comments`', () => {
  const [game] = readGames(MOVES);
  const fork = game.history.goTo(1);
  expect(
    fork.variations.map((move) =>
      fork
        .follow(move)
        .moves.map((next) => fork.current.formatMove(next))
        .join(''),
    ),
  ).toEqual(['f5d6c3', 'f5f6e6']);
  expect([game.history.current, game.history.mark, game.history.undo().comment]).toEqual([
    game.position,
    '!?',
    'Perpendicular',
  ]);
  expect(game.tags).toEqual({ comments: 'move 2: Perpendicular; move 2: 1... f6 2. e6' });
});

test.each(['pgn', 'sgf', 'ggf'])(
  'they survive a round trip through %s, in a copy of the record too',
  (format) => {
    const [game] = readGames(`[comments "mine"]\n${MOVES}`);
    const text = writeGames([{ ...game, black: 'Ann' }], format);
    expect(writePgn(readGames(text))).toBe(
      `[Black "Ann"]\n[Result "*"]\n[comments "mine"]\n\n${MOVES}\n*\n\n`,
    );
  },
);

test.each(['pgn', 'sgf', 'ggf'])('any tree reads back from %s', (format) => {
  const comments = fc
    .string({ unit: fc.constantFrom(...'a é"\\][(;){}%#*\n', '\n[Event "x"]', '1-0') })
    .map((text) => text.replace(/ *\n */g, '\n').trim());
  const steps = fc.array(
    fc.tuple(
      fc.nat(6),
      fc.nat(),
      fc.oneof(fc.constant(''), comments),
      fc.constantFrom(null, null, '!', '??', '?!'),
    ),
    { size: 'medium' },
  );
  fc.assert(
    fc.property(comments, steps, fc.boolean(), (opening, moves, isEnded) => {
      // The small board has many passes.
      let history = GameHistory.from(Othello.create({ size: 4 })).withComment(opening);
      for (const [back, choice, comment, mark] of moves) {
        if (back === 0 || history.current.outcome) history = history.goTo(choice % (history.index + 1));
        const legal = history.current.legalMoves();
        if (legal.length > 0)
          history = history
            .play(legal[choice % legal.length])
            .withComment(comment)
            .withMark(mark);
      }
      if (isEnded && history.index > 1) history = history.undo().endMainLine();
      const [game, ...others] = readGames(
        writeGames([{ position: history.current, history, tags: {} }], format),
      );
      expect([game.history.toJSON(), others]).toEqual([history.mainLine().toJSON(), []]);
    }),
    { numRuns: 200 },
  );
});

test('what an earlier release wrote keeps its comments', () => {
  const text = '[Result "*"]\n[comments "move 1: book"]\n\n1. F5 D6\n*\n\n';
  const [game] = readGames(text);
  expect([game.tags.comments, writePgn([game])]).toEqual(['move 1: book', text]);
  expect(writePgn([{ ...game, history: game.history.withComment('new') }])).toMatch(
    /move 1: book.*d6 \{new\}/s,
  );
});

test('a record is written as its new position, or as its new history', () => {
  const [game] = readGames(MOVES);
  expect(writeGames([{ ...game, position: game.position.start.play(19) }], 'transcript')).toBe('d3\n');
  expect(writeGames([{ ...game, history: game.history.remove() }], 'transcript')).toBe('f5d6\n');
});

test('a variation that cannot be played is kept as a comment, with a warning', () => {
  const warnings = [];
  const [game] = readGames('1. f5 d6 (see Rose 2005) 2. c3 $2 $14', {
    onWarning: (message) => warnings.push(message),
  });
  expect([game.position.toNotation(), game.history.undo().comment, game.history.mark]).toEqual([
    'f5d6c3',
    '(see Rose 2005)',
    '?',
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/glyphs/),
    expect.stringMatching(/kept only as a comment/),
  ]);
});

test('no depth of variations overflows the stack', () => {
  const depth = 50_000;
  const [game] = readGames(`1. f5 d6 ${'(1... f6 '.repeat(depth)}${')'.repeat(depth)} 2. c3`);
  expect(writePgn([game])).toContain('1. f5 d6 (1... f6) 2. c3');
});
