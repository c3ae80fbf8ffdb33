import type { Goal, Mode, TetrisState } from '@gridgames/tetris';
import { clockText, progressText } from '@gridgames/tetris/session';
import { paint } from '../paint';
import { drawWell, preview, type WellScene } from './draw-well';
import { beside, sizesAt } from './layout';

const PREVIEWS_SHOWN = 5;

export interface GameScene extends WellScene {
  readonly title: string;
  readonly mode: Mode;
  readonly goal: Goal;
  readonly timeMs: number;
  /** Practice counts finesse faults where a game shows its level. */
  readonly isPractice?: boolean;
}

function figures(values: Readonly<Record<string, string | number>>): string[] {
  return Object.entries(values).flatMap(([name, value]) => ['', paint.dim(name), paint.bold(value)]);
}

function levelOrFaults({ level, finesse }: TetrisState, isPractice = false): Record<string, number> {
  return isPractice ? { Faults: finesse.faults } : { Level: level };
}

const indented = (lines: readonly string[]) => lines.map((line) => ` ${line}`);

/** A game with its hold, figures and queue. Hidden, it shows no piece, so that a pause gives no time to plan. */
export function drawGame(scene: GameScene): string[] {
  const { state, scale, isHidden } = scene;
  const left = [
    paint.bold(scene.title),
    '',
    paint.dim('Hold'),
    ...preview(isHidden ? null : state.hold, scale, state.canHold),
    ...figures({
      Score: state.score,
      Lines: progressText(scene, scene.mode),
      ...levelOrFaults(state, scene.isPractice),
      Pieces: state.piecesPlaced,
      Time: clockText(scene),
    }),
  ];
  const pieces = state.next
    .slice(0, PREVIEWS_SHOWN)
    .flatMap((type) => [...preview(isHidden ? null : type, scale), '']);
  const rest = isHidden ? '' : state.next.slice(PREVIEWS_SHOWN, 2 * PREVIEWS_SHOWN).join(' ');
  const sizes = sizesAt(scale);
  return beside(
    [indented(left), sizes.left],
    [drawWell(scene), 0],
    [indented(['', '', paint.dim('Next'), ...pieces, paint.dim(rest)]), sizes.next],
  );
}

export function drawRival(scene: WellScene, speed: number, received: number): string[] {
  const { lines, sent } = scene.state;
  const panel = [
    paint.bold('Computer'),
    ...figures({ 'Pieces/s': speed, Lines: lines, Sent: sent, Received: received }),
  ];
  return beside([drawWell(scene), 0], [indented(panel), 0]);
}
