import type { Replay } from '@gridgames/tetris';
import { asMenuKey, type Key } from '../../terminal/keys';
import { durationText } from '../../text';
import { PLAYHEAD_KEYS, Playhead } from '../playhead';
import type { Help, Screen, Shell } from '../screen';
import { announcement, announcementLine, beside, drawGame } from './draw-tetris';

const SEEK_MS = 5000;

/** A game of Tetris to watch. It opens playing. */
export class TetrisReplayScreen implements Screen {
  private readonly playhead: Playhead;

  constructor(
    shell: Shell,
    private readonly replay: Replay,
    private readonly leave: () => void,
  ) {
    this.playhead = new Playhead(replay.durationMs, SEEK_MS, () => shell.redraw());
    this.playhead.play();
  }

  press(key: Key): void {
    if (asMenuKey(key) === 'escape') this.leave();
    else this.playhead.press(key);
  }

  lines(): string[] {
    const { replay, playhead } = this;
    const state = replay.at(playhead.ms);
    const game = drawGame({ state, mode: replay.options.mode, goal: replay.goal, timeMs: playhead.ms });
    const status = [
      '',
      '',
      'Replay',
      `${durationText(playhead.ms)} of ${durationText(replay.durationMs)}`,
      playhead.status,
    ];
    return [...beside([game, 0], [status, 0]), announcementLine(announcement(state)), ` ${playhead.keys()}`];
  }

  help(): Help {
    return { keys: PLAYHEAD_KEYS };
  }

  suspend(): void {
    this.playhead.pause();
  }

  close(): void {
    this.playhead.pause();
  }
}
