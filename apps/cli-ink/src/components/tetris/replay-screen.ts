import type { Replay } from '@gridgames/tetris';
import { lockText, timeText } from '@gridgames/tetris/session';
import { modeTitle } from '../../menus/tetris-plan';
import { asMenuKey, type Key } from '../../terminal/keys';
import { cheer, paint } from '../paint';
import { PLAYHEAD_KEYS, Playhead } from '../playhead';
import type { Help, Screen, Shell, Size } from '../screen';
import { drawGame } from './draw-tetris';
import { beside, centreFrame, scaleFor, sizesAt } from './layout';

const STATUS_WIDTH = 18;
const SEEK_MS = 5000;

/** A game of Tetris to watch. It opens playing. */
export class TetrisReplayScreen implements Screen {
  private readonly playhead: Playhead;

  constructor(
    shell: Shell,
    private readonly replay: Replay,
    private readonly leave: () => void,
    private readonly playOn: (ms: number) => void,
  ) {
    this.playhead = new Playhead(replay.durationMs, SEEK_MS, () => shell.redraw());
    this.playhead.play();
  }

  press(key: Key): void {
    if (asMenuKey(key) === 'escape') this.leave();
    else if (key === 'enter') this.playOn(this.playhead.ms);
    else this.playhead.press(key);
  }

  lines(size: Size): string[] {
    const { replay, playhead } = this;
    const { mode } = replay.options;
    const state = replay.at(playhead.ms);
    const scale = scaleFor({ ...size, columns: size.columns - STATUS_WIDTH }, false);
    const game = drawGame({
      state,
      scale,
      mode,
      title: modeTitle(mode),
      goal: replay.goal,
      timeMs: playhead.ms,
    });
    const status = [
      '',
      '',
      'Replay',
      `${timeText(playhead.ms)} of ${timeText(replay.durationMs)}`,
      playhead.status,
    ];
    const footer = [paint.bold(cheer(lockText(state))), playhead.keys({ Enter: 'play on' })];
    const { game: width, left, well } = sizesAt(scale);
    return centreFrame(size, beside([game, 0], [status, 0]), footer, {
      width,
      sideWidth: STATUS_WIDTH,
      middle: left + well / 2,
    });
  }

  help(): Help {
    return { keys: { ...PLAYHEAD_KEYS, Enter: 'Practise from this moment' } };
  }

  suspend(): void {
    this.playhead.pause();
  }

  close(): void {
    this.playhead.pause();
  }
}
