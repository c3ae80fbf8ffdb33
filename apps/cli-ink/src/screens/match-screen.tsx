import { type Coord, type GameHistory, isGameError } from '@gridgames/core';
import type { ReactNode } from 'react';
import type { AnyPosition } from '../games/board-game';
import { MatchFlow, type Notice } from '../match/flow';
import type { MatchSetup } from '../match/setup';
import { edit, type Key } from './keys';
import { MatchView } from './match-view';
import type { Screen, Shell, Size } from './screen';

const ARROWS: Readonly<Record<Key, readonly [rows: number, cols: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
const SPINNER_MS = 120;
const NOTICES_KEPT = 3;

/** Turns keys into calls on the match flow. Letters and digits type moves, so commands use other keys. */
export class MatchScreen implements Screen {
  private readonly flow: MatchFlow;
  private cursor: Coord;
  private text = '';
  private notices: Notice[] = [];
  /** Where a person has stepped to in a finished game. */
  private review: GameHistory<AnyPosition> | null = null;
  private isLeaving = false;
  private tick = 0;
  private readonly spinner = setInterval(() => this.spin(), SPINNER_MS);

  constructor(
    private readonly shell: Shell,
    setup: MatchSetup,
    private readonly leave: () => void,
  ) {
    const { rows, cols } = setup.position.grid;
    this.cursor = { row: setup.game.aim === 'column' ? rows - 1 : (rows - 1) >> 1, col: (cols - 1) >> 1 };
    this.flow = new MatchFlow(setup, (notice) => this.take(notice));
    this.flow.begin();
  }

  press(key: Key): void {
    const { flow, isLeaving } = this;
    this.isLeaving = false;
    if (key === 'escape') {
      const hasSomethingToLose = flow.setup.winsNeeded ? !flow.match.result : !flow.position.outcome;
      if (this.text) this.text = '';
      else if (hasSomethingToLose && (flow.history.canUndo || flow.round > 1) && !isLeaving)
        this.isLeaving = true;
      else this.leave();
    } else if (key === '<') {
      this.forget();
      flow.undo();
    } else if (flow.position.outcome) {
      this.pressAfterGame(key);
    } else {
      if (flow.isComputersTurn) flow.skipPause();
      this.pressInGame(key);
    }
  }

  view(size: Size): ReactNode {
    const { flow, cursor, text, notices, review, isLeaving, tick } = this;
    return <MatchView {...{ flow, cursor, text, notices, review, isLeaving, tick, size }} />;
  }

  close(): void {
    clearInterval(this.spinner);
    this.flow.stop();
  }

  private pressInGame(key: Key): void {
    const { flow } = this;
    const { position } = flow;
    const arrow = ARROWS[key];
    if (arrow) {
      const wrap = (index: number, count: number) => (index + count) % count;
      const { rows, cols } = position.grid;
      this.cursor = {
        row: wrap(this.cursor.row + arrow[0], rows),
        col: wrap(this.cursor.col + arrow[1], cols),
      };
      this.text = '';
    } else if (key === 'tab') {
      flow.requestHint();
    } else if (key === 'enter') {
      const typed = this.text.trim();
      if (flow.isComputersTurn && !typed) return;
      this.forget();
      flow.submit(typed || position.formatMove(position.moveAt(this.cursor.row, this.cursor.col)));
    } else {
      this.text = edit(this.text, key);
      this.followTyping();
    }
  }

  private pressAfterGame(key: Key): void {
    const { history } = this.flow;
    const shown = this.review ?? history;
    if (key === 'left') this.review = shown.undo();
    else if (key === 'right') this.review = shown.index < history.index ? shown.redo() : shown;
    else if (key === 'home') this.review = history.goTo(0);
    else if (key === 'end') this.review = history;
    else if (key !== 'enter') this.text = edit(this.text, key);
    else {
      // A move that was typed ahead must not sweep the result off the screen.
      const answer = this.text.trim();
      this.text = '';
      if (/^no?$/i.test(answer)) this.press('escape');
      if (!/^(y|yes)?$/i.test(answer)) return;
      this.forget();
      this.flow.nextGame();
    }
  }

  private followTyping(): void {
    try {
      this.aimAt(this.flow.position.parseMove(this.text));
    } catch (error) {
      // Half a move is no fault until Enter is pressed.
      if (!isGameError(error)) throw error;
    }
  }

  private aimAt(move: unknown): void {
    if (typeof move !== 'number') return;
    const { cols } = this.flow.position.grid;
    const row = this.flow.setup.game.aim === 'column' ? this.cursor.row : Math.floor(move / cols);
    this.cursor = { row, col: move % cols };
  }

  private take(notice: Notice): void {
    this.notices = [...this.notices.filter(({ kind }) => kind === 'position'), notice].slice(-NOTICES_KEPT);
    if (notice.kind === 'info' && !this.text) this.aimAt(this.flow.hint);
    this.shell.redraw();
  }

  private forget(): void {
    this.text = '';
    this.notices = [];
    this.review = null;
  }

  private spin(): void {
    if (!this.flow.isComputersTurn) return;
    this.tick++;
    this.shell.redraw();
  }
}
