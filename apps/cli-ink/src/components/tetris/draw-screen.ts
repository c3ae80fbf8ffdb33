import { finesseText, type TetrisSession } from '@gridgames/tetris/session';
import { printable, table } from '../../text';
import { accent, alarm, cheer, paint } from '../paint';
import type { Size } from '../screen';
import { drawGame, drawRival } from './draw-tetris';
import { beside, centreFrame, neededSize, scaleFor, sizesAt } from './layout';
import { keyRows, titleOf } from './texts';

const KEY_PANEL_WIDTH = 23;

/** What the screen shows that the session does not know. */
interface Overlay {
  readonly banner: readonly string[];
  readonly isHidden: boolean;
  readonly announcement: string;
  readonly error: string | undefined;
}

function drawFooter({ plan, game, hint }: TetrisSession, { columns }: Size, overlay: Overlay): string[] {
  const { isHidden, announcement, error } = overlay;
  const finesse = plan.practice ? finesseText(game.state) : '';
  const advice = !isHidden && hint?.text ? accent(hint.text) : paint.dim('? help');
  return [
    paint.bold(finesse ? alarm(finesse) : cheer(announcement)),
    error ? alarm(printable(error).slice(0, columns - 2)) : advice,
  ];
}

/** The game, with the computer's board beside it; or else the keys, where they fit. */
export function drawScreen(session: TetrisSession, size: Size, overlay: Overlay): string[] {
  const { game, rival, hint, plan } = session;
  const { state, goal, timeMs, options } = game;
  const { banner, isHidden } = overlay;
  const scale = scaleFor(size, rival !== null);
  const scene = { state, goal, timeMs, scale, isHidden, banner, mode: options.mode, tiles: hint?.tiles };
  const own = drawGame({ ...scene, title: titleOf(session), isPractice: plan.practice });

  const { left, well } = sizesAt(scale);
  const width = neededSize(scale, rival !== null).columns;
  const sideWidth = !rival && size.columns >= width + KEY_PANEL_WIDTH ? KEY_PANEL_WIDTH : 0;
  const keys = sideWidth > 0 ? ['', '', ...table(keyRows(session)).map((row) => `  ${paint.dim(row)}`)] : [];
  const side = rival
    ? drawRival({ state: rival.state, scale, isHidden }, plan.computer!.speed, state.sent)
    : keys;
  const place = { width, sideWidth, middle: left + well / 2 };
  return centreFrame(size, beside([own, 0], [side, 0]), drawFooter(session, size, overlay), place);
}
