// Makes puzzles from games that the engine plays against itself, carelessly.
import { type AnyPosition, type Coord, linesThrough, type Random } from '@gridgames/core';
import { pliesToEnd } from '../review/chances';
import { asPuzzle, type Finder, isWinIn, type Puzzle, playOut, type Range, rank } from './proof';

/** How far off a puzzle's win is. */
export type Difficulty = 'easy' | 'medium' | 'hard';

/** The difficulties, for a menu. */
export const DIFFICULTIES = [
  { value: 'easy', label: 'Easy', about: 'A win that is close at hand' },
  { value: 'medium', label: 'Medium', about: 'Look a few moves ahead' },
  { value: 'hard', label: 'Hard', about: 'A long combination' },
] as const;

/** The plies to the end. On an open board a win is a run of threats, which is easier to see; a tiny board has no long wins. */
const PLIES: Record<Difficulty, Range> = { easy: [3, 4], medium: [5, 8], hard: [9, 13] };
const OPEN_BOARD_PLIES: Record<Difficulty, Range> = { easy: [5, 6], medium: [7, 10], hard: [11, 23] };
const TINY_BOARD_PLIES: Record<Difficulty, Range> = { easy: [1, 1], medium: [3, 3], hard: [5, 9] };
const TINY_BOARD = 9;
/** With more moves than this to choose from, a board is open, as gomoku's is. */
const OPEN_BOARD = 40;

const GLANCE_NODES = 500;
/** A run of threats is proven in few nodes or not at all. */
const OPEN_BOARD_PROOF_NODES = 7000;
const OPEN_RANDOM_PLIES = 8;
/** A longer game on an open board has few wins left in it, and a crowd of stones. */
const MAX_OPEN_PLIES = 24;
const MAX_COUNTERATTACKS = 2;
const MAX_STEPS = 8;
/** The share of the later moves that are left to chance, so that there are mistakes to punish. */
const SLIPS = 0.3;
/** How many positions may be ranked before another difficulty will do. An open board's take longer. */
const PATIENCE = 50;
const OPEN_BOARD_PATIENCE = 24;
/** A game on one takes about as long as ranking so many. */
const GAME_COST = 4;
const MAX_GAMES = 1000;

const STEPS = [-1, 0, 1];

const isTiny = ({ grid }: AnyPosition) => grid.rows * grid.cols <= TINY_BOARD;

/** On an open board only the cells that touch a piece, the more often the more they touch, since nobody plays far from the rest. */
function plausibleMoves(position: AnyPosition): readonly unknown[] {
  const moves = position.legalMoves();
  const { grid } = position;
  if (moves.length <= OPEN_BOARD) return moves;
  if (grid.isEmpty) return [position.moveAt(grid.rows >> 1, grid.cols >> 1)];
  const around = (row: number, col: number) =>
    STEPS.flatMap((down) => STEPS.map((right) => position.moveAt(row + down, col + right)));
  const near = grid
    .toRows()
    .flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? around(row, col) : [])));
  const legal = new Set(moves);
  return near.filter((move) => legal.has(move));
}

/**
 * On an open board a quiet move is proven not to win only if it loses, so the opponent must have a threat of their own.
 * These are the positions after they make three in a row, when they should have defended.
 */
function counterattacks(position: AnyPosition): AnyPosition[] {
  const { grid, turn } = position;
  const isFree = (row: number, col: number) => grid.contains(row, col) && !grid.at(row, col);
  const makesOpenThree = (cell: Coord) =>
    linesThrough(grid.with(cell.row, cell.col, turn), cell, 3).some(
      ({ cells: [first, second, third, fourth] }) => {
        const [down, right] = [second!.row - first!.row, second!.col - first!.col];
        return (
          !fourth &&
          isFree(first!.row - down, first!.col - right) &&
          isFree(third!.row + down, third!.col + right)
        );
      },
    );
  const touchesOwn = ({ row, col }: Coord) =>
    STEPS.some((down) =>
      STEPS.some(
        (right) => grid.contains(row + down, col + right) && grid.at(row + down, col + right) === turn,
      ),
    );
  return grid
    .toRows()
    .flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? [] : { row, col })))
    .filter((cell) => touchesOwn(cell) && makesOpenThree(cell))
    .map(({ row, col }) => position.moveAt(row, col))
    .filter((move) => position.canPlay(move))
    .slice(0, MAX_COUNTERATTACKS)
    .map((move) => position.play(move));
}

/** The positions of one game that, at a glance, are won, and not too soon. */
async function* wonPositions(
  { game, engine, signal }: Finder,
  start: AnyPosition,
  [min, max]: Range,
  random: Random,
): AsyncGenerator<AnyPosition> {
  const glance = (position: AnyPosition) => engine.search(position, { nodes: GLANCE_NODES, signal });
  const isOpen = start.legalMoves().length > OPEN_BOARD;
  const randomPlies = isOpen ? OPEN_RANDOM_PLIES : start.grid.count(null) / 4;
  let position = start;
  for (let ply = 0; ply < randomPlies && !position.outcome; ply++)
    position = position.play(random.pick(plausibleMoves(position)));

  for (let ply = 0; !position.outcome && !(isOpen && ply > MAX_OPEN_PLIES); ply++) {
    const best = await glance(position);
    const plies = pliesToEnd(game, position, best);
    if (isOpen) {
      for (const next of counterattacks(position)) {
        if (isWinIn(game, next, await glance(next), [min, Infinity])) yield next;
      }
    } else if (
      game.tally ? plies >= min && plies <= max && best.score > 0 : isWinIn(game, position, best, [min, max])
    ) {
      yield position;
    }
    if (best.result && plies < min) return;
    const isSlip = !isOpen && random.next() < SLIPS;
    position = position.play(isSlip ? random.pick(plausibleMoves(position)) : best.move);
  }
}

/**
 * Plays a won position on, and gives each position of the way in which just one move wins, or null for one that has more.
 * The winner takes the slowest win each time, which uses up the forcing moves that they have to spare.
 */
async function* narrowDown(finder: Finder, won: AnyPosition, [min]: Range): AsyncGenerator<Puzzle | null> {
  const nodes = won.legalMoves().length > OPEN_BOARD ? OPEN_BOARD_PROOF_NODES : undefined;
  for (let position = won, step = 0; step < MAX_STEPS; step++) {
    const ranked = await rank(finder, position, nodes);
    // Having to block is no puzzle, but for a tiny board, which has little else.
    const isBlock =
      !finder.game.tally && !isTiny(position) && ranked.slice(1).every(({ pliesToEnd }) => pliesToEnd === 2);
    yield isBlock ? null : asPuzzle(finder.game, position, ranked, [1, Infinity]);
    const slowest = ranked.findLast(({ result }) => result === 'win');
    if (!slowest || slowest.line.length < 2 || pliesToEnd(finder.game, position, slowest) < min + 2) return;
    position = position.play(slowest.move).play(slowest.line[1]);
  }
}

function pliesFor(start: AnyPosition): Record<Difficulty, Range> {
  if (start.legalMoves().length > OPEN_BOARD) return OPEN_BOARD_PLIES;
  return isTiny(start) ? TINY_BOARD_PLIES : PLIES;
}

/**
 * A new puzzle on the game's usual board. The same random numbers give the same one.
 * Rather than keep a person waiting, it settles for another difficulty, and says which.
 */
export async function makePuzzle(
  finder: Finder,
  wanted: Difficulty,
  random: Random,
): Promise<Puzzle & { difficulty: Difficulty }> {
  const { rules, presets, title } = finder.game;
  const start = rules.create(presets);
  const ranges = pliesFor(start);
  let other: (Puzzle & { difficulty: Difficulty }) | undefined;
  const isOpen = start.legalMoves().length > OPEN_BOARD;
  let patience = isOpen ? OPEN_BOARD_PATIENCE : PATIENCE;
  for (let games = 0; games < MAX_GAMES; games++, patience -= isOpen ? GAME_COST : 0) {
    if (patience < 0 && other) return playOut(finder, other);
    const range: Range = patience < 0 ? [ranges.easy[0], ranges.hard[1]] : ranges[wanted];
    for await (const position of wonPositions(finder, start, range, random)) {
      for await (const puzzle of narrowDown(finder, position, range)) {
        const fit =
          puzzle &&
          DIFFICULTIES.find(
            ({ value }) => puzzle.plies >= ranges[value][0] && puzzle.plies <= ranges[value][1],
          );
        if (fit) other = { ...puzzle, difficulty: fit.value };
        if (--patience < 0 ? other : fit?.value === wanted) return playOut(finder, other!);
      }
    }
  }
  throw new Error(`The engine finds no position of ${title} in which just one move wins`);
}
