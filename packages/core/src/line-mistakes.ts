// Why a move was bad, in a game that is won by making a line. Everything said here is read off the board.
import type { AnyPosition, Mistake } from './definition';
import type { Coord, Grid } from './grid';
import { LINE_DIRECTIONS, linesThrough } from './lines';
import { opponent, type Player } from './player';

/** What {@link explainLineMistake} must know of a game's rules. */
export interface LineRules {
  readonly connect: number;
  /** Whether pieces drop to the foot of a column. */
  readonly drops?: boolean;
  /** The players whose lines do not count if they are too long. */
  readonly exactFor?: readonly Player[];
}

type Board = Grid<Player>;

/** Lines of this length have gomoku's names: fours and open threes. */
const FIVE = 5;
/** How many of the opponent's moves are searched for the one that decides. */
const MOVES_AHEAD = ['', ', two moves on,', ', three moves on,', ', four moves on,'];

const isEmpty = (grid: Board, row: number, col: number) => grid.contains(row, col) && !grid.at(row, col);

function completes(grid: Board, cell: Coord, player: Player, { connect, exactFor }: LineRules): boolean {
  if (!isEmpty(grid, cell.row, cell.col)) return false;
  const lines = linesThrough(grid.with(cell.row, cell.col, player), cell, connect);
  return lines.some(({ cells }) => cells.length === connect || !exactFor?.includes(player));
}

/** Where the player would win, if it were their turn. */
function threats(grid: Board, player: Player, rules: LineRules): Coord[] {
  const cells = grid.toRows().flatMap((values, row) => values.map((_, col) => ({ row, col })));
  const playable = cells.filter(({ row, col }) => !rules.drops || !isEmpty(grid, row + 1, col));
  return playable.filter((cell) => completes(grid, cell, player, rules));
}

/** Every stretch of `length` cells of the board that has this cell, by direction. */
function windows(grid: Board, { row, col }: Coord, length: number): (Player | null)[][][] {
  const steps = Array.from({ length }, (_, step) => step);
  return LINE_DIRECTIONS.map(([down, right]) =>
    steps
      .map((back) => steps.map((step) => [row + (step - back) * down, col + (step - back) * right] as const))
      .filter((cells) => cells.every((cell) => grid.contains(...cell)))
      .map((cells) => cells.map((cell) => grid.at(...cell))),
  );
}

/** An open three is three stones in the middle four of six cells, the rest of which are empty. */
function openThrees(grid: Board, cell: Coord, player: Player): number {
  const count = (values: (Player | null)[], value: Player | null) =>
    values.filter((each) => each === value).length;
  const isOpenThree = (six: (Player | null)[]) =>
    count(six.slice(1, -1), player) === 3 && count(six, null) === 3;
  const isFour = (six: (Player | null)[]) => count(six, player) > 3;
  return windows(grid, cell, FIVE + 1).filter((all) => all.some(isOpenThree) && !all.some(isFour)).length;
}

function nameOf(position: AnyPosition, { row, col }: Coord, { drops }: LineRules): string {
  return `${drops ? 'column ' : ''}${position.formatMove(position.moveAt(row, col))}`;
}

/** What the last move threatens, if that is more than one reply can stop. */
function doubleThreat(position: AnyPosition, rules: LineRules): string | null {
  const { grid, lastPlaced, outcome } = position;
  if (!lastPlaced || outcome) return null;
  const player = opponent(position.turn);
  if (threats(grid, position.turn, rules).length > 0) return null;
  const [first, second] = threats(grid, player, rules);
  if (rules.connect === FIVE && !rules.drops) {
    if (first && second) {
      const span = Math.max(Math.abs(first.row - second.row), Math.abs(first.col - second.col));
      const isOneRun = span === FIVE && linesThrough(grid, lastPlaced, FIVE - 1).length > 0;
      return isOneRun ? 'makes an open four' : 'makes two fours at once';
    }
    const threes = openThrees(grid, lastPlaced, player);
    if (first) return threes > 0 ? 'makes a four and an open three' : null;
    return threes > 1 ? 'makes two open threes' : null;
  }
  if (!first) return null;
  const name = nameOf(position, first, rules);
  if (second) return `threatens both ${name} and ${nameOf(position, second, rules)}`;
  const isStacked = rules.drops && completes(grid, { ...first, row: first.row - 1 }, player, rules);
  return isStacked ? `threatens ${name} twice, one cell above the other` : null;
}

function immediateLoss({ position, played, names }: Mistake, rules: LineRules): string | null {
  const after = position.play(played);
  const other = opponent(position.turn);
  const [threat] = threats(after.grid, other, rules);
  if (!threat) return null;
  const name = nameOf(position, threat, rules);
  const isOnTop = rules.drops && threat.col === after.lastPlaced!.col;
  return isOnTop
    ? `It lets ${names[other]} win on top of it, in ${name}.`
    : `${names[other]} threatened ${name}.`;
}

function allowedFork({ position, played, punishment, names }: Mistake, rules: LineRules): string | null {
  const name = names[opponent(position.turn)];
  let now = position.play(played);
  for (const [index, move] of punishment.slice(0, 2 * MOVES_AHEAD.length).entries()) {
    now = now.play(move);
    const threat = index % 2 === 0 && doubleThreat(now, rules);
    if (!threat) continue;
    const cell = nameOf(now, now.lastPlaced!, rules);
    if (index === 0 && threat.endsWith('open four'))
      return `${name} had an open three, and ${cell} ${threat}.`;
    return `It allows ${name}'s ${cell}${MOVES_AHEAD[index / 2] || ','} which ${threat}.`;
  }
  return null;
}

function missedFork({ position, better }: Mistake, rules: LineRules): string | null {
  const after = position.play(better);
  const threat = doubleThreat(after, rules);
  return threat && `It misses ${nameOf(after, after.lastPlaced!, rules)}, which ${threat}.`;
}

function spoiledThreat({ position, played, names }: Mistake, rules: LineRules): string | null {
  const { grid, lastPlaced } = position.play(played);
  const above = { row: lastPlaced!.row - 1, col: lastPlaced!.col };
  if (!rules.drops || !completes(grid, above, position.turn, rules)) return null;
  const [own, other] = [names[position.turn], names[opponent(position.turn)]];
  return `It lets ${other} block ${own}'s waiting threat in ${nameOf(position, above, rules)}.`;
}

/** Where discs drop, a cell that would finish a line is a threat long before it can be played. */
function waitingThreat(
  { position, played, better, punishment, names }: Mistake,
  rules: LineRules,
): string | null {
  const threatOf = (before: AnyPosition, move: unknown) => {
    const after = before.play(move);
    const [old, now] = [before, after].map(({ grid }) =>
      threats(grid, before.turn, { ...rules, drops: false }),
    );
    const cell = now!.find(
      ({ row, col }) =>
        isEmpty(after.grid, row + 1, col) && !old!.some((each) => each.row === row && each.col === col),
    );
    return (
      cell &&
      `${nameOf(after, after.lastPlaced!, rules)}, which leaves a threat waiting in ${nameOf(after, cell, rules)}.`
    );
  };
  if (!rules.drops) return null;
  const allowed = punishment.length > 0 && threatOf(position.play(played), punishment[0]);
  if (allowed) return `It allows ${names[opponent(position.turn)]}'s ${allowed}`;
  const missed = threatOf(position, better);
  return missed ? `It misses ${missed}` : null;
}

function fewerLines({ position, played, better }: Mistake, rules: LineRules): string | null {
  const [worse, best] = [played, better].map((move) => {
    const cell = position.play(move).lastPlaced!;
    const all = windows(position.grid, cell, rules.connect).flat();
    const open = all.filter((values) => !values.includes(opponent(position.turn)));
    return { name: nameOf(position, cell, rules), lines: open.length };
  });
  if (best!.lines < worse!.lines + 2) return null;
  const lines = `${worse!.lines} open line${worse!.lines === 1 ? '' : 's'}`;
  return `It lies on ${lines}, where ${best!.name} lies on ${best!.lines}.`;
}

/** A definition's `explainMistake` for a game that is won by a line: the plainest reason that the board shows, if any. */
export function explainLineMistake(mistake: Mistake, rules: LineRules): string | null {
  for (const find of [immediateLoss, missedFork, allowedFork, spoiledThreat, waitingThreat, fewerLines]) {
    const reason = find(mistake, rules);
    if (reason) return reason;
  }
  return null;
}
