import { asMenuKey, type Key } from '../terminal/keys';
import { keyHelp } from './paint';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const FRAME_MS = 33;
const LONG_SEEK = 10;

export const PLAYHEAD_KEYS = {
  Space: 'Play or pause',
  'Left Right, h l': 'Seek',
  'PgUp PgDn Home End': 'Seek further',
  'Up Down, k j': 'Faster, slower',
  Esc: 'Go back',
} as const;

/** The clock of a replay, with pause, seek and speed. */
export class Playhead {
  ms = 0;
  private speed = SPEEDS.indexOf(1);
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly durationMs: number,
    /** How far one key seeks. */
    private readonly stepMs: number,
    private readonly onMove: () => void,
  ) {}

  get status(): string {
    return `${this.timer ? 'Playing' : 'Paused'} at ${SPEEDS[this.speed]}x`;
  }

  keys(others: Readonly<Record<string, string>> = {}): string {
    return keyHelp({
      Space: this.timer ? 'pause' : 'play',
      'Left Right': 'seek',
      'Up Down': 'speed',
      ...others,
      Esc: 'back',
    });
  }

  press(pressed: Key): void {
    const key = asMenuKey(pressed);
    const steps = {
      left: -1,
      '[': -1,
      right: 1,
      ']': 1,
      'page-up': -LONG_SEEK,
      'page-down': LONG_SEEK,
      home: -Infinity,
      end: Infinity,
    }[key];
    const faster = { up: 1, '+': 1, down: -1, '-': -1 }[key];
    if (steps) this.seek((Math.floor(this.ms / this.stepMs) + steps) * this.stepMs);
    else if (faster) this.speed = Math.max(0, Math.min(SPEEDS.length - 1, this.speed + faster));
    else if (key === ' ' && this.timer) this.pause();
    else if (key === ' ') this.play();
  }

  play(): void {
    if (this.ms >= this.durationMs) this.ms = 0;
    let last = performance.now();
    this.timer = setInterval(() => {
      const now = performance.now();
      this.ms = Math.min(this.durationMs, this.ms + (now - last) * SPEEDS[this.speed]!);
      last = now;
      if (this.ms >= this.durationMs) this.pause();
      this.onMove();
    }, FRAME_MS);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  seek(ms: number): void {
    this.pause();
    this.ms = Math.max(0, Math.min(this.durationMs, ms));
    this.onMove();
  }
}
