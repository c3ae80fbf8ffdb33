import type { Action } from '@gridgames/tetris';
import { settings } from '../../storage/settings';
import { versusResult } from '../../storage/tetris-record';
import type { Key } from '../../terminal/keys';
import { CONTROLS, type Control, controlOf, keyNames } from '../../terminal/tetris-controls';
import { printable, table } from '../../text';
import { alarm, paint } from '../paint';
import type { Help, Screen, Shell, Size } from '../screen';
import {
  announcement,
  announcementLine,
  beside,
  clockText,
  drawGame,
  drawRival,
  GAME_WIDTH,
  RIVAL_WIDTH,
} from './draw-tetris';
import { WELL_HEIGHT } from './draw-well';
import { TetrisSession, type TetrisStart } from './session';

const FRAME_MS = 16;
/** A longer gap means that the process was stopped or the machine slept, which should not cost the game. */
const LONGEST_GAP_MS = 1000;
const ANNOUNCEMENT_MS = 2000;

const HELD: readonly Control[] = ['left', 'right', 'soft-drop'];
const SLIDES = { 'left-wall': 'left', 'right-wall': 'right', floor: 'soft-drop' } as const;
const VERSUS_VERDICTS = { win: 'You win!', loss: 'You lose', draw: 'Draw' } as const;

const HELD_NOTE = ['This terminal reports when a key comes up, so held keys use your DAS and ARR.'];
const TAP_NOTE = [
  'This terminal does not report when a key comes up, so a held key repeats at the',
  "keyboard's own rate. Use the wall keys, or a terminal such as kitty or foot.",
];

/** Runs the clock for a game, and gives it the keys. */
export class TetrisScreen implements Screen {
  private session: TetrisSession;
  private isPaused: boolean;
  private lastTime = performance.now();
  private announced = { text: '', untilMs: 0, piecesPlaced: 0 };
  private readonly timer = setInterval(() => this.tick(), FRAME_MS);

  constructor(
    private readonly shell: Shell,
    start: TetrisStart,
    private readonly leave: () => void,
  ) {
    this.session = new TetrisSession(start, () => shell.redraw());
    this.isPaused = 'record' in start;
  }

  press(key: Key, isRepeat: boolean, usKey: Key): void {
    this.advance();
    const { session } = this;
    const control =
      key === 'escape'
        ? 'leave'
        : key === 'enter' && session.isOver
          ? 'restart'
          : controlOf(settings.current.keys, key, usKey);
    if (!control || isRepeat) return;
    if (control === 'leave') this.leave();
    else if (control === 'restart') this.restart();
    else if (control === 'pause' && this.isPaused) this.isPaused = false;
    else if (control === 'pause') this.suspend();
    else if (!this.isPaused && !session.isOver && !session.isWatched) this.steer(control);
    this.advance();
  }

  release(key: Key, usKey: Key): void {
    const control = controlOf(settings.current.keys, key, usKey);
    this.advance();
    if (control && HELD.includes(control)) this.session.game.release(control as Action);
  }

  lines({ columns, rows }: Size): string[] {
    const { session, isPaused: isHidden } = this;
    const { game, rival } = session;
    const width = GAME_WIDTH + (rival ? RIVAL_WIDTH : 0);
    if (columns < width || rows < WELL_HEIGHT) {
      // Nobody can play what they cannot see.
      this.suspend();
      return ['This game needs a window', `of ${width}x${WELL_HEIGHT} or more.`];
    }
    const { state, goal, timeMs, options } = game;
    const scene = {
      state,
      goal,
      timeMs,
      mode: options.mode,
      isHidden,
      banner: this.banner(),
      suggestion: session.adviser.suggestion,
    };
    const right = rival
      ? drawRival({ state: rival.save.state, isHidden }, rival.speed, state.sent)
      : this.keyPanel();
    const needsHold = !isHidden && scene.suggestion && scene.suggestion.type !== state.piece?.type;
    const error = session.error ?? settings.warning;
    const lines = beside(
      [drawGame(scene, rival ? 'Versus' : session.isWatched ? 'Computer' : undefined), 0],
      [right, 0],
    );
    return [
      ...lines,
      announcementLine(needsHold ? 'Hold first' : this.announced.text),
      ` ${error ? alarm(printable(error).slice(0, columns - 2)) : paint.dim('? help')}`,
    ];
  }

  help(): Help {
    const keys = this.controls().map(([control, name]) => [
      keyNames(settings.current.keys[control]) || `(no key to ${name})`,
      name,
    ]);
    const notes = [
      ...(this.shell.reportsReleases ? HELD_NOTE : TAP_NOTE),
      'A game with a suggestion sets no high score. Keys are set in Settings.',
    ];
    return { keys: Object.fromEntries(keys), notes };
  }

  suspend(): void {
    if (this.isPaused || this.session.isOver) return;
    this.isPaused = true;
    this.session.rest();
  }

  close(): void {
    clearInterval(this.timer);
    this.session.close();
  }

  private steer(control: Exclude<Control, 'leave' | 'restart' | 'pause'>): void {
    const { game } = this.session;
    if (control === 'suggest') this.session.suggest();
    else if (control === 'left-wall' || control === 'right-wall' || control === 'floor')
      this.session.slide(SLIDES[control]);
    else if (this.shell.reportsReleases && HELD.includes(control)) game.press(control);
    else game.tap(control);
  }

  private restart(): void {
    this.session = this.session.restart();
    this.isPaused = false;
    this.announced = { text: '', untilMs: 0, piecesPlaced: 0 };
  }

  private controls(): [Control, string][] {
    const all = Object.entries(CONTROLS) as [Control, string][];
    return this.session.isWatched
      ? all.filter(([control]) => ['pause', 'restart', 'leave'].includes(control))
      : all;
  }

  private keyPanel(): string[] {
    const rows = table(
      this.controls().map(([control, name]) => [keyNames(settings.current.keys[control]), name]),
    );
    return ['', '', ...rows.map((row) => `  ${paint.dim(row)}`)];
  }

  private banner(): string[] {
    const { keys } = settings.current;
    if (this.isPaused) return ['', 'Paused', '', `${keyNames(keys.pause)} to go on`, ''];
    if (!this.session.isOver) return [];
    const { status, endReason } = this.session.game.state;
    const result = versusResult(this.session.record);
    const alone = status === 'topped-out' ? 'Game over' : endReason === 'time' ? "Time's up" : 'Finished!';
    return [
      '',
      result ? VERSUS_VERDICTS[result] : alone,
      '',
      `${keyNames(keys.restart) || 'Enter'} to play again`,
      '',
    ];
  }

  private advance(): void {
    const now = performance.now();
    if (!this.isPaused) this.session.advance(Math.min(now - this.lastTime, LONGEST_GAP_MS));
    this.lastTime = now;

    const { state, timeMs } = this.session.game;
    const { piecesPlaced } = state;
    const text = piecesPlaced === this.announced.piecesPlaced ? '' : announcement(state);
    if (text || timeMs > this.announced.untilMs)
      this.announced = { text, untilMs: timeMs + ANNOUNCEMENT_MS, piecesPlaced };
  }

  private tick(): void {
    const { game, rival } = this.session;
    const sight = () => [
      game.state,
      rival?.save.state,
      clockText(game),
      this.announced.text,
      this.session.error,
    ];
    const before = sight();
    this.advance();
    // A frame costs milliseconds, so one is drawn only when it would differ.
    if (sight().some((part, index) => part !== before[index])) this.shell.redraw();
  }
}
