import { linkGames, Tetris } from '@gridgames/tetris';
import type { TetrisPlan } from '../../menus/tetris-plan';
import type { LoadedFile } from '../../storage/game-file';
import { settings } from '../../storage/settings';
import { TetrisFile } from '../../storage/tetris-file';
import { isOver, type TetrisRecord } from '../../storage/tetris-record';
import { Adviser, ComputerPlayer } from './computer';

export type TetrisStart =
  { readonly plan: TetrisPlan } | { readonly record: TetrisRecord; readonly file: LoadedFile };

const SAVE_EVERY_MS = 2000;

function newRecord({ options, computer }: TetrisPlan): TetrisRecord {
  const { das, arr } = settings.current;
  const save = Tetris.create({ ...options, das, arr });
  // The same seed, so that both sides are dealt the same pieces.
  const rival =
    computer?.role === 'versus' ? { save: Tetris.create(save.options), speed: computer.speed } : null;
  return { save, rival, assisted: false, abandoned: false };
}

function planOf({ save, rival }: TetrisRecord): TetrisPlan {
  const { mode, level, board, queue } = save.options;
  return {
    options: { mode, level, board, queue },
    ...(rival && { computer: { role: 'versus', speed: rival.speed } }),
  };
}

/** One game of Tetris, with the computer's part in it and its file. */
export class TetrisSession {
  record: TetrisRecord;
  readonly adviser: Adviser;
  private readonly computer: ComputerPlayer | undefined;
  private readonly plan: TetrisPlan;
  private readonly file: TetrisFile;
  private savedAtMs: number;

  constructor(
    start: TetrisStart,
    private readonly redraw: () => void,
  ) {
    this.record = 'record' in start ? start.record : newRecord(start.plan);
    this.plan = 'record' in start ? planOf(start.record) : start.plan;
    this.file = new TetrisFile('file' in start ? start.file : undefined);
    const { game, rival } = this;
    if (rival) linkGames(game, rival.save);
    this.computer = this.plan.computer && new ComputerPlayer(rival?.save ?? game, this.plan.computer.speed);
    this.adviser = new Adviser(game, redraw);
    game.releaseAll();
    this.savedAtMs = this.game.timeMs;
  }

  get game(): Tetris {
    return this.record.save;
  }

  get rival(): TetrisRecord['rival'] {
    return this.record.rival;
  }

  get isWatched(): boolean {
    return this.plan.computer?.role === 'watch';
  }

  get isOver(): boolean {
    return isOver(this.record);
  }

  get error(): string | null {
    return this.file.error;
  }

  advance(ms: number): void {
    if (!this.isOver) this.game.advance(ms);
    if (!this.isOver) this.rival?.save.advance(ms);
    if (this.isOver) this.computer?.stop();
    else this.computer?.update();
    const isDue = this.isOver
      ? this.savedAtMs < Infinity
      : this.game.timeMs - this.savedAtMs >= SAVE_EVERY_MS;
    if (isDue) this.save();
  }

  /** Taps until the piece stops: a held key, for terminals that cannot report one. */
  slide(action: 'left' | 'right' | 'soft-drop'): void {
    const { game } = this;
    const { piecesPlaced } = game.state;
    const [dx, dy] = action === 'soft-drop' ? [0, -1] : [action === 'left' ? -1 : 1, 0];
    game.release(action);
    // Too many moves on the ground lock a piece, and the next one must not slide.
    while (
      game.state.piecesPlaced === piecesPlaced &&
      game.state.piece &&
      game.state.board.shift(game.state.piece, dx, dy)
    )
      game.tap(action);
  }

  suggest(): void {
    this.record = { ...this.record, assisted: true };
    this.save();
    this.adviser.ask();
  }

  /** For a pause: the keys come up, and the game is saved. */
  rest(): void {
    this.game.releaseAll();
    this.save();
  }

  restart(): TetrisSession {
    if (!this.isOver) this.record = { ...this.record, abandoned: true };
    this.close();
    return new TetrisSession({ plan: this.plan }, this.redraw);
  }

  close(): void {
    this.computer?.stop();
    this.adviser.stop();
    this.rest();
  }

  private save(): void {
    this.savedAtMs = this.isOver ? Infinity : this.game.timeMs;
    // A game that nobody has played is not worth keeping.
    if (!this.isWatched && this.game.state.piecesPlaced > 0) this.file.write(this.record);
  }
}
