import type { AnyPosition } from '@gridgames/core';
import { GameHistory, type Player } from '@gridgames/core';
import type { ReactNode } from 'react';
import { resultText } from '../../match/wording';
import type { BoardRecording } from '../../storage/recordings';
import { asMenuKey, type Key } from '../../terminal/keys';
import { paint } from '../paint';
import { PLAYHEAD_KEYS, Playhead } from '../playhead';
import type { Help, Screen, Shell, Size } from '../screen';
import { Analyst } from './analyst';
import { Animator } from './motion';
import { ReviewScreen } from './review-screen';
import { layOutTable } from './table';

const MOVE_MS = 1000;

/** A board game to step through or watch. It opens paused at its start. */
export class BoardReplayScreen implements Screen {
  private history: GameHistory<AnyPosition>;
  private readonly playhead: Playhead;
  private readonly animator: Animator;
  private readonly analyst: Analyst;

  constructor(
    private readonly shell: Shell,
    private readonly recording: BoardRecording,
    private readonly leave: () => void,
  ) {
    const { game, position } = recording;
    this.history = GameHistory.from(position.start, position.moves()).goTo(0);
    this.playhead = new Playhead(position.moves().length * MOVE_MS, MOVE_MS, () => this.follow());
    this.analyst = new Analyst(game, () => shell.redraw());
    this.animator = new Animator(game, () => shell.redraw());
    this.animator.show(this.history.current);
  }

  press(key: Key): void {
    if (asMenuKey(key) === 'escape') this.leave();
    else if (key === '=') this.analyst.toggle(this.history.current);
    else if (key === '#')
      this.shell.cover(
        new ReviewScreen(this.shell, this.recording, (index) => this.playhead.seek(index * MOVE_MS)),
      );
    else this.playhead.press(key);
  }

  view(size: Size): ReactNode {
    const { history, recording, playhead } = this;
    const { game, players } = recording;
    const look = (player: Player) => players[player].look;
    const scene = {
      game,
      position: history.current,
      look,
      cursor: null,
      analysis: this.analyst.moves,
      motion: this.animator.motion,
    };
    const seats = ([1, 2] as const).map((player) => ({ player, name: players[player].name }));
    const footer = [
      '',
      `Move ${history.index} of ${history.moves.length}. ${playhead.status}.`,
      history.canRedo ? '' : paint.bold(resultText(recording)),
      playhead.keys({ '#': 'review' }),
    ];
    return layOutTable({ title: `${game.title}: replay`, scene, history, seats, footer }, size).node;
  }

  help(): Help {
    return { keys: { ...PLAYHEAD_KEYS, '=': 'Analysis on or off', '#': 'Review the game' } };
  }

  suspend(): void {
    this.playhead.pause();
  }

  close(): void {
    this.playhead.pause();
    this.animator.stop();
    this.analyst.close();
  }

  private follow(): void {
    const history = this.history.goTo(Math.floor(this.playhead.ms / MOVE_MS));
    if (history === this.history) return;
    this.history = history;
    this.animator.show(history.current);
    this.analyst.show(history.current);
    this.shell.redraw();
  }
}
