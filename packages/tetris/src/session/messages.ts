import type { FinessePress } from '../finesse';
import { GOALS, type Goal, type Mode } from '../modes';
import type { TetrisState } from '../state';
import type { VersusResult } from '../versus';

const PRESS_NAMES: Readonly<Record<FinessePress, string>> = {
  left: 'left',
  right: 'right',
  'left-wall': 'hold left',
  'right-wall': 'hold right',
  'rotate-cw': 'turn right',
  'rotate-ccw': 'turn left',
  'rotate-180': 'half turn',
};

/** Minutes and seconds, such as "1:05"; or with hundredths, "1:05.20". */
export function timeText(ms: number, { hundredths = false } = {}): string {
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');
  const text = `${Math.floor(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}`;
  return hundredths ? `${text}.${twoDigits((ms % 1000) / 10)}` : text;
}

/** The time played; or left, where the goal has a limit. A finished race shows its hundredths. */
export function clockText(game: { timeMs: number; goal: Goal; state: TetrisState }): string {
  const { timeMs, goal, state } = game;
  const hundredths = state.endReason === 'lines';
  return goal.timeMs && !hundredths ? timeText(goal.timeMs - timeMs + 999) : timeText(timeMs, { hundredths });
}

/** Pieces a second, such as "1.25". */
export function paceText({ timeMs, state }: { timeMs: number; state: TetrisState }): string {
  return (timeMs > 0 ? (1000 * state.piecesPlaced) / timeMs : 0).toFixed(2);
}

/** The lines that count, and their goal if there is one: "12/40". */
export function progressText({ state, goal }: { state: TetrisState; goal: Goal }, mode: Mode): string {
  const lines = mode === 'cheese' ? state.garbageCleared : state.lines;
  return goal.lines ? `${lines}/${goal.lines}` : String(lines);
}

/** What a mode asks of the player, with its own goal. */
export function goalText(mode: Mode): string {
  const { lines } = GOALS[mode];
  return {
    marathon: `Clear ${lines} lines as the pace rises`,
    sprint: `Clear ${lines} lines as fast as you can`,
    ultra: 'Score all you can in two minutes',
    endless: 'Last as long as you can',
    cheese: `Dig through ${lines} rows of garbage`,
  }[mode];
}

/** What the last piece did, such as "Back-to-back, T-spin Double"; empty if it is not worth saying. */
export function lockText({ lastLock, combo }: TetrisState): string {
  if (!lastLock) return '';
  const { piece, spin, cleared, backToBack, perfect } = lastLock;
  const clear = [
    spin === 'mini' && 'Mini',
    spin !== 'none' && `${piece.type}-spin`,
    ['', 'Single', 'Double', 'Triple', 'Tetris'][cleared.length],
  ];
  return [
    backToBack && 'Back-to-back',
    clear.filter(Boolean).join(' '),
    combo > 1 && `Combo ${combo - 1}`,
    perfect && 'Perfect clear',
  ]
    .filter(Boolean)
    .join(', ');
}

/** How the last piece could have been placed with fewer presses; empty if it could not. */
export function finesseText({ finesse: { lastFault }, piecesPlaced }: TetrisState): string {
  if (lastFault?.pieceNumber !== piecesPlaced) return '';
  const better = lastFault.fewest.map((press) => PRESS_NAMES[press]).join(', ') || 'just drop it';
  return `Finesse: ${lastFault.presses} presses for ${lastFault.fewest.length}. Try: ${better}`;
}

/** The headline of a session that is over, such as "You win!" or "Time's up". */
export function resultText({
  result,
  game,
}: {
  result: VersusResult | null;
  game: { state: TetrisState };
}): string {
  if (result) return { win: 'You win!', loss: 'You lose', draw: 'Draw' }[result];
  if (game.state.status !== 'finished') return 'Game over';
  return game.state.endReason === 'time' ? "Time's up" : 'Finished!';
}
