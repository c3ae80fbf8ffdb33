// What the Tetris screen says beside the game.

import { isRace, paceText, resultText, type TetrisSession, timeText } from '@gridgames/tetris/session';
import { modeTitle } from '../../menus/tetris-plan';
import { settings } from '../../storage/settings';
import { CONTROLS, type Control, keyNames } from '../../terminal/tetris-controls';
import type { Help } from '../screen';

const HELD_NOTE = ['This terminal reports when a key comes up, so held keys use your DAS and ARR.'];
const TAP_NOTE = [
  'This terminal does not report when a key comes up, so a held key repeats at the',
  "keyboard's own rate, and each repeat is a press for finesse. Use the wall keys,",
  'or a terminal such as kitty or foot.',
];

export function titleOf({ rival, isWatched, plan, game }: TetrisSession): string {
  if (rival) return 'Versus';
  if (isWatched) return 'Computer';
  return plan.practice ? 'Practice' : modeTitle(game.options.mode);
}

/** Whether a control does anything in this game. */
export function applies(control: Control, { isWatched, plan, game }: TetrisSession): boolean {
  if (isWatched) return ['pause', 'restart', 'leave'].includes(control);
  if (control === 'rotate-180') return game.options.rotation === 'srs+';
  return control === 'undo' || control === 'perfect-clear' ? plan.practice === true : true;
}

/** Each control's keys and name. */
export function keyRows(session: TetrisSession): [keys: string, name: string][] {
  const controls = (Object.keys(CONTROLS) as Control[]).filter((control) => applies(control, session));
  return controls.map((control) => [keyNames(settings.current.keys[control]), CONTROLS[control]]);
}

export function helpOf(session: TetrisSession, reportsReleases: boolean): Help {
  return {
    keys: Object.fromEntries(keyRows(session).map(([keys, name]) => [keys || `(no key to ${name})`, name])),
    notes: [
      ...(reportsReleases ? HELD_NOTE : TAP_NOTE),
      'Practice and suggestions set no high score. Keys are set in Settings.',
    ],
  };
}

/** `rank` is the game's place among the high scores, if it has one. */
export function endBanner(session: TetrisSession, rank: { place: number; of: number } | null): string[] {
  const { game } = session;
  const { keys } = settings.current;
  const isTimed = isRace(game.options.mode) && game.state.endReason === 'lines';
  const result = [`${game.state.score} points`, `Time ${timeText(game.timeMs, { hundredths: isTimed })}`];
  return [
    resultText(session),
    '',
    ...(isTimed ? result.reverse() : result),
    `${paceText(game)} pieces/s`,
    ...(rank ? ['', `Rank ${rank.place} of ${rank.of}`] : []),
    ...(rank?.place === 1 ? ['New best!'] : []),
    '',
    `${keyNames(keys.restart) || 'Enter'} to play again`,
    ...(session.plan.practice && keys.undo.length > 0 ? [`${keyNames(keys.undo)} to undo`] : []),
  ];
}
