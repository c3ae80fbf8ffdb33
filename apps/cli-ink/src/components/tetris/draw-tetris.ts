import { stripVTControlCharacters } from 'node:util';
import type { Goal, Mode, TetrisState } from '@gridgames/tetris';
import { MODE_CHOICES } from '../../menus/tetris-plan';
import { durationText } from '../../text';
import { cheer, paint } from '../paint';
import { drawWell, preview, WELL_HEIGHT, type WellScene } from './draw-well';

const LEFT_WIDTH = 12;
const NEXT_WIDTH = 11;
export const GAME_WIDTH = LEFT_WIDTH + 22 + NEXT_WIDTH;
export const RIVAL_WIDTH = 33;

export interface GameScene extends WellScene {
  readonly mode: Mode;
  readonly goal: Goal;
  readonly timeMs: number;
}

/** The time played; or left, where the mode has a limit. A finished sprint shows its hundredths. */
export function clockText({ timeMs, goal, state }: Pick<GameScene, 'timeMs' | 'goal' | 'state'>): string {
  return goal.timeMs
    ? durationText(goal.timeMs - timeMs + 999)
    : durationText(timeMs, state.endReason === 'lines');
}

/** What the last piece did, if it was worth saying. */
export function announcement({ lastLock, combo }: TetrisState): string {
  if (!lastLock) return '';
  const { spin, cleared, backToBack, perfect } = lastLock;
  const clear = [
    { none: '', mini: 'Mini T-spin', full: 'T-spin' }[spin],
    ['', 'Single', 'Double', 'Triple', 'Tetris'][cleared.length],
  ]
    .filter(Boolean)
    .join(' ');
  return [backToBack && 'Back-to-back', clear, combo > 1 && `Combo ${combo - 1}`, perfect && 'Perfect clear']
    .filter(Boolean)
    .join(', ');
}

function figures(values: Readonly<Record<string, string | number>>): string[] {
  return Object.entries(values).flatMap(([name, value]) => ['', paint.dim(name), paint.bold(value)]);
}

/** Panels side by side, each padded to its width. */
export function beside(...panels: (readonly [lines: readonly string[], width: number])[]): string[] {
  // No user's text is here, so a character is a cell.
  const padded = (line: string, width: number) =>
    width ? line.padEnd(width + line.length - stripVTControlCharacters(line).length) : line;
  return Array.from({ length: WELL_HEIGHT }, (_, row) =>
    panels.map(([lines, width]) => padded(lines[row] ?? '', width)).join(''),
  );
}

/** A game with its hold, figures and queue. Hidden, it shows no piece, so that a pause gives no time to plan. */
export function drawGame(
  scene: GameScene,
  title = MODE_CHOICES.find(({ value }) => value === scene.mode)!.label,
): string[] {
  const { state, goal, isHidden } = scene;
  const left = [
    paint.bold(title),
    '',
    paint.dim('Hold'),
    ...preview(isHidden ? null : state.hold, state.canHold),
    ...figures({
      Score: state.score,
      Lines: goal.lines ? `${state.lines}/${goal.lines}` : state.lines,
      Level: state.level,
      Pieces: state.piecesPlaced,
      Time: clockText(scene),
    }),
  ];
  const next = [
    '',
    '',
    paint.dim('Next'),
    ...state.next.flatMap((type) => [...preview(isHidden ? null : type), '']),
  ];
  return beside(
    [left.map((line) => ` ${line}`), LEFT_WIDTH],
    [drawWell(scene), 0],
    [next.map((line) => ` ${line}`), NEXT_WIDTH],
  );
}

export function drawRival(scene: WellScene, speed: number, received: number): string[] {
  const { lines, sent } = scene.state;
  const panel = [
    paint.bold('Computer'),
    ...figures({ 'Pieces/s': speed, Lines: lines, Sent: sent, Received: received }),
  ];
  return beside([drawWell(scene), 0], [panel.map((line) => ` ${line}`), 0]);
}

export function announcementLine(text: string): string {
  return `${' '.repeat(LEFT_WIDTH)}${paint.bold(cheer(text))}`;
}
