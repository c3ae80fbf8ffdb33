import { type Action, Tetris, type TetrisOptions } from '@gridgames/tetris';
import type { ReactNode } from 'react';
import type { Key } from '../screens/keys';
import { Lines } from '../screens/lines';
import type { Screen, Shell, Size } from '../screens/screen';
import { clockText, drawTetris, TETRIS_SIZE } from './draw-tetris';

const ACTIONS: Readonly<Record<Key, Action>> = {
  left: 'left',
  right: 'right',
  down: 'soft-drop',
  ' ': 'hard-drop',
  up: 'rotate-cw',
  x: 'rotate-cw',
  z: 'rotate-ccw',
  c: 'hold',
};

const FRAME_MS = 16;
/** A longer gap means that the process was stopped or the machine slept, which should not cost the game. */
const LONGEST_GAP_MS = 1000;

/** Runs the clock for a game, and taps its keys. A held key repeats at the keyboard's own rate. */
export class TetrisScreen implements Screen {
  private game: Tetris;
  private isPaused = false;
  private lastTime = performance.now();
  private readonly timer = setInterval(() => this.tick(), FRAME_MS);

  constructor(
    private readonly shell: Shell,
    private readonly options: TetrisOptions,
    private readonly leave: () => void,
  ) {
    this.game = Tetris.create(options);
  }

  press(pressed: Key): void {
    this.tick();
    const key = pressed.toLowerCase();
    const action = ACTIONS[key];
    const isOver = this.game.state.status !== 'playing';
    if (key === 'q' || key === 'escape') {
      this.leave();
    } else if (key === 'r' || (key === 'enter' && isOver)) {
      this.game = Tetris.create(this.options);
      this.isPaused = false;
    } else if (key === 'p') {
      this.isPaused = !this.isPaused && !isOver;
    } else if (action && !this.isPaused) {
      this.game.tap(action);
    }
  }

  view({ columns, rows }: Size): ReactNode {
    if (columns >= TETRIS_SIZE.columns && rows >= TETRIS_SIZE.rows)
      return <Lines lines={drawTetris(this.game, this.isPaused)} />;
    // Nobody can play what they cannot see.
    this.isPaused = this.game.state.status === 'playing';
    return (
      <Lines lines={['Tetris needs a window of', `${TETRIS_SIZE.columns}x${TETRIS_SIZE.rows} or more.`]} />
    );
  }

  close(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    const { game } = this;
    const now = performance.now();
    const [state, clock] = [game.state, clockText(game)];
    if (!this.isPaused) game.advance(Math.min(now - this.lastTime, LONGEST_GAP_MS));
    this.lastTime = now;
    // A frame costs milliseconds, so one is drawn only when it would differ.
    if (game.state !== state || clockText(game) !== clock) this.shell.redraw();
  }
}
