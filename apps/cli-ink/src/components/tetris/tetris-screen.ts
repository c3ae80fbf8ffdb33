import { clockText, lockText, TetrisFile, type TetrisPlan, TetrisSession } from '@gridgames/tetris/session';
import { GAMES_FOLDER } from '../../storage/folders';
import { GameFile, type LoadedFile } from '../../storage/game-file';
import { settings } from '../../storage/settings';
import { rankOf } from '../../storage/tetris-scores';
import type { Key } from '../../terminal/keys';
import { type Control, controlOf, keyNames } from '../../terminal/tetris-controls';
import type { Help, Screen, Shell, Size } from '../screen';
import { drawScreen } from './draw-screen';
import { neededSize } from './layout';
import { applies, endBanner, helpOf } from './texts';

/** A new game, or one that goes on: from its file, or from a replay. */
export type TetrisStart =
  | { readonly kind: 'new'; readonly plan: TetrisPlan }
  | { readonly kind: 'resumed'; readonly session: TetrisSession; readonly file?: LoadedFile };

type Phase = 'countdown' | 'running' | 'paused' | 'asking';
type HeldControl = 'left' | 'right' | 'soft-drop';

const FRAME_MS = 16;
/** A longer gap means that the process was stopped or the machine slept, which should not cost the game. */
const MAX_GAP_MS = 1000;
const ANNOUNCEMENT_MS = 2000;
const COUNT_MS = 600;
const SLIDES = { 'left-wall': 'left', 'right-wall': 'right', floor: 'soft-drop' } as const;

function isHeld(control: Control | undefined): control is HeldControl {
  return control === 'left' || control === 'right' || control === 'soft-drop';
}

/** Runs the clock for a game, and gives it the keys. */
export class TetrisScreen implements Screen {
  private session!: TetrisSession;
  private file!: TetrisFile;
  private phase!: Phase;
  private countdownMs = 0;
  /** The keys that are down during the countdown, and so will be when the game starts. */
  private readonly heldEarly = new Set<HeldControl>();
  /** Undefined until the game is over. */
  private rank: ReturnType<typeof rankOf> | undefined;
  private announced = { text: '', untilMs: 0, piecesPlaced: 0 };
  private lastTime = performance.now();
  private readonly timer = setInterval(() => this.tick(), FRAME_MS);

  constructor(
    private readonly shell: Shell,
    start: TetrisStart,
    private readonly leave: () => void,
  ) {
    if (start.kind === 'new') this.begin(start.plan);
    else this.open(start.session, start.file, 'paused');
  }

  press(key: Key, isRepeat: boolean, usKey: Key): void {
    if (isRepeat) return;
    this.advance();
    const control = key === 'escape' ? 'leave' : controlOf(settings.current.keys, key, usKey);
    if (this.phase === 'asking')
      this.answer(control === 'restart' || key === 'enter' || usKey.toLowerCase() === 'y');
    else if (key === 'enter') this.proceed();
    else if (control && applies(control, this.session)) this.obey(control);
    this.advance();
  }

  release(key: Key, usKey: Key): void {
    const control = controlOf(settings.current.keys, key, usKey);
    this.advance();
    if (!isHeld(control)) return;
    this.heldEarly.delete(control);
    this.session.game.release(control);
  }

  lines(size: Size): string[] {
    const { session } = this;
    const needed = neededSize(1, session.rival !== null);
    if (size.columns < needed.columns || size.rows < needed.rows) {
      // Nobody can play what they cannot see.
      this.suspend();
      return ['This game needs a window', `of ${needed.columns}x${needed.rows} or more.`];
    }
    const error =
      session.failure ?? (this.file.error && `${this.file.error} (${GAMES_FOLDER})`) ?? settings.warning;
    return drawScreen(session, size, {
      banner: this.banner(),
      isHidden: (this.phase === 'paused' || this.phase === 'asking') && !session.plan.practice,
      announcement: this.announced.text,
      error,
    });
  }

  help(): Help {
    return helpOf(this.session, this.shell.reportsReleases);
  }

  suspend(): void {
    if (!this.session.isOver) this.stopClock('paused');
  }

  close(): void {
    clearInterval(this.timer);
    this.session.dispose();
    this.stopClock('paused');
  }

  private begin(plan: TetrisPlan): void {
    const { das, arr, softDropFactor } = settings.current;
    // The computer taps its way down, and a person's instant soft drop would only take placements from it.
    const handling = plan.computer?.role === 'watch' ? {} : { das, arr, softDropFactor };
    const session = TetrisSession.create({ ...plan, options: { ...plan.options, ...handling } });
    this.open(session, undefined, plan.practice || session.isWatched ? 'running' : 'countdown');
  }

  private open(session: TetrisSession, file: LoadedFile | undefined, phase: Phase): void {
    this.session = session;
    const gameFile = new GameFile('tetris', file);
    this.file = new TetrisFile(session, (data) => gameFile.write(data), file?.startedAt);
    session.subscribe(() => this.shell.redraw());
    this.phase = phase;
    this.countdownMs = 3 * COUNT_MS;
    this.forgetLastPiece();
  }

  private obey(control: Control): void {
    const { session, phase } = this;
    if (control === 'leave') this.leave();
    else if (control === 'restart' && session.isOver) this.restart();
    else if (control === 'restart') this.stopClock('asking');
    else if (control === 'pause' && phase === 'paused') this.startClock();
    else if (control === 'pause') this.suspend();
    else if (phase === 'running' && (!session.isOver || control === 'undo')) this.play(control);
    else if (phase === 'countdown' && this.shell.reportsReleases && isHeld(control))
      this.heldEarly.add(control);
  }

  private play(control: Exclude<Control, 'leave' | 'restart' | 'pause'>): void {
    const { session } = this;
    switch (control) {
      case 'suggest':
        session.suggest();
        // At once, or killing the app would turn this back into an unaided game.
        this.file.save();
        break;
      case 'perfect-clear':
        session.showPerfectClear(!session.showsPerfectClear);
        break;
      case 'undo':
        session.undo();
        this.forgetLastPiece();
        this.file.save();
        break;
      case 'left-wall':
      case 'right-wall':
      case 'floor':
        session.game.slide(SLIDES[control]);
        break;
      default:
        if (this.shell.reportsReleases && isHeld(control)) session.game.press(control);
        else session.game.tap(control);
    }
  }

  private forgetLastPiece(): void {
    this.rank = undefined;
    this.announced = { text: '', untilMs: 0, piecesPlaced: this.session.game.state.piecesPlaced };
  }

  /** What Enter does: it cuts the countdown or a pause short, and plays again after the end. */
  private proceed(): void {
    if (this.session.isOver) this.restart();
    else this.startClock();
  }

  private answer(wantsRestart: boolean): void {
    if (wantsRestart) this.restart();
    else this.startClock();
  }

  private restart(): void {
    const { session } = this;
    session.abandon();
    session.dispose();
    this.file.save();
    this.begin(session.plan);
  }

  private startClock(): void {
    this.phase = 'running';
    this.session.retry();
    for (const control of this.heldEarly) this.session.game.press(control);
    this.heldEarly.clear();
  }

  private stopClock(phase: Phase): void {
    this.phase = phase;
    this.heldEarly.clear();
    this.session.game.releaseAll();
    this.file.save();
  }

  private banner(): string[] {
    const { keys } = settings.current;
    const framed = (...lines: string[]) => ['', ...lines, ''];
    if (this.session.isOver) return framed(...endBanner(this.session, this.rank ?? null));
    switch (this.phase) {
      case 'countdown':
        return framed('Get ready', '', String(Math.ceil(this.countdownMs / COUNT_MS)));
      case 'paused':
        return framed('Paused', '', `${keyNames(keys.pause) || 'Enter'} to go on`);
      case 'asking':
        return framed('Start again?', '', 'Y to give up', 'N to go on');
      case 'running':
        return [];
    }
  }

  private advance(): void {
    const { session } = this;
    const now = performance.now();
    const ms = Math.min(now - this.lastTime, MAX_GAP_MS);
    this.lastTime = now;
    if (this.phase === 'running') session.advance(ms);
    if (this.phase === 'countdown') this.countdownMs -= ms;
    if (this.phase === 'countdown' && this.countdownMs <= 0) this.startClock();
    // A rival that has stopped would be beaten for nothing.
    if (session.failure && session.plan.computer && this.phase === 'running') this.suspend();

    if (!session.isOver) {
      this.file.saveIfDue();
    } else if (this.rank === undefined) {
      this.rank = rankOf(session, this.file.startedAt);
      this.file.save();
    }

    const { state, timeMs } = session.game;
    const { piecesPlaced } = state;
    const text = piecesPlaced === this.announced.piecesPlaced ? '' : lockText(state);
    if (text || timeMs > this.announced.untilMs)
      this.announced = { text, untilMs: timeMs + ANNOUNCEMENT_MS, piecesPlaced };
  }

  private tick(): void {
    const before = this.sight();
    this.advance();
    // A frame costs milliseconds, so one is drawn only when it would differ.
    if (this.sight().some((part, index) => part !== before[index])) this.shell.redraw();
  }

  /** What is on the screen, but for the session's own state, which tells of its changes. */
  private sight(): unknown[] {
    const count = Math.ceil(this.countdownMs / COUNT_MS);
    return [clockText(this.session.game), this.announced.text, this.file.error, this.phase, count];
  }
}
