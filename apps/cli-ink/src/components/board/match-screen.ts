import { type Coord, isGameError } from '@gridgames/core';
import type { ReactNode } from 'react';
import { MatchFlow, type Notice } from '../../match/flow';
import type { MatchSetup } from '../../match/setup';
import { headline, recordingOfFlow, recordText } from '../../match/wording';
import type { Origin } from '../../storage/game-file';
import { MatchKeeper } from '../../storage/match-record';
import { settings } from '../../storage/settings';
import { opponentName } from '../../storage/summary';
import { edit, type Key } from '../../terminal/keys';
import { printable } from '../../text';
import type { Help, Screen, Shell, Size } from '../screen';
import { Analyst } from './analyst';
import { MATCH_HELP, matchFooter, type Pending } from './match-footer';
import { Animator } from './motion';
import { ReviewScreen } from './review-screen';
import { layOutTable } from './table';

const ARROWS: Readonly<Record<Key, readonly [rows: number, cols: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
const SPINNER = '|/-\\';
const SPINNER_MS = 150;
const NOTICES_KEPT = 3;

/** Turns keys and clicks into calls on the match flow. Letters and digits type moves, so commands use other keys. */
export class MatchScreen implements Screen {
  private readonly flow: MatchFlow;
  private readonly analyst: Analyst;
  private readonly animator: Animator;
  private cursor: Coord;
  private text = '';
  private notices: Notice[] = [];
  private pending: Pending = null;
  private cellAt: (x: number, y: number) => Coord | null = () => null;
  private tick = 0;
  private readonly spinner = setInterval(() => this.spin(), SPINNER_MS);

  constructor(
    private readonly shell: Shell,
    setup: MatchSetup,
    private readonly leave: () => void,
    origin?: Origin,
  ) {
    const { game, position } = setup;
    const { rows, cols } = position.grid;
    this.cursor = { row: game.moveKind === 'column' ? rows - 1 : (rows - 1) >> 1, col: (cols - 1) >> 1 };
    this.analyst = new Analyst(game, () => shell.redraw());
    this.animator = new Animator(game, () => shell.redraw());
    this.flow = new MatchFlow(
      setup,
      new MatchKeeper(game.id, origin),
      (notice) => this.take(notice),
      setup.botDelayMs,
    );
    this.flow.begin();
  }

  press(key: Key): void {
    const { flow, pending } = this;
    this.pending = null;
    const navigate = this.navigation()[key];
    if (navigate) {
      this.forget();
      navigate();
    } else if (key === 'escape') {
      if (this.text) this.text = '';
      else if (flow.keeper.fault && !flow.isOver && pending !== 'leave') this.pending = 'leave';
      else if (pending !== 'resign') this.leave();
    } else if (key === '!') {
      if (pending === 'resign' || flow.outcome) flow.resign();
      else this.pending = 'resign';
    } else if (key === '#') {
      if (flow.outcome)
        this.shell.cover(new ReviewScreen(this.shell, recordingOfFlow(flow), (index) => flow.goTo(index)));
      else this.take({ kind: 'refusal', text: 'A game can be reviewed once it is over.' });
    } else if (key === '=') {
      this.analyst.toggle(this.positionToAnalyse());
    } else if (flow.isOver) {
      this.pressAfterGame(key);
    } else {
      if (flow.isComputerThinking) flow.skipPause();
      this.pressInGame(key);
    }
  }

  click(x: number, y: number): void {
    const cell = this.cellAt(x, y);
    if (!cell || this.flow.isOver) return;
    this.aimAt(this.flow.position.moveAt(cell.row, cell.col));
    this.text = '';
    this.press('enter');
  }

  view(size: Size): ReactNode {
    const { flow, text, notices, pending } = this;
    const seats = (['a', 'b'] as const).map((side) => ({
      player: flow.earlierGames.seats[1] === side ? (1 as const) : (2 as const),
      name: opponentName(flow.setup.entrants[side]),
      note: recordText(flow, side),
    }));
    const scene = {
      game: flow.setup.game,
      position: flow.position,
      look: (player: 1 | 2) => flow.look(player),
      cursor: flow.isOver ? null : this.cursor,
      hint: flow.hint,
      analysis: this.analyst.moves,
      motion: this.animator.motion,
    };
    const footer = matchFooter(flow, {
      text,
      notices,
      pending,
      spinner: settings.current.animation ? SPINNER[this.tick % SPINNER.length]! : '',
    });
    const warning = printable(flow.keeper.fault ?? settings.fault ?? '');
    const { node, cellAt } = layOutTable(
      { title: headline(flow), warning, scene, history: flow.history, seats, footer },
      size,
    );
    this.cellAt = cellAt;
    return node;
  }

  help(): Help {
    return MATCH_HELP;
  }

  close(): void {
    clearInterval(this.spinner);
    this.flow.stop();
    this.analyst.close();
    this.animator.stop();
  }

  private navigation(): Readonly<Record<Key, () => void>> {
    const { flow } = this;
    return {
      '<': () => flow.undo(),
      '>': () => flow.redo(),
      '[': () => flow.goTo(flow.history.index - 1),
      ']': () => flow.goTo(flow.history.index + 1),
      home: () => flow.goTo(0),
      end: () => flow.goTo(Infinity),
    };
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
      if (flow.isComputerThinking && !typed) return;
      this.forget();
      if (!typed && (flow.isComputersTurn || position.canPlay('pass'))) flow.playOn();
      else flow.submit(typed || position.formatMove(position.moveAt(this.cursor.row, this.cursor.col)));
    } else {
      this.text = edit(this.text, key);
      this.followTyping();
    }
  }

  private pressAfterGame(key: Key): void {
    if (key !== 'enter') {
      this.text = edit(this.text, key);
      return;
    }
    // A move that was typed ahead must not sweep the result off the screen.
    const answer = this.text.trim();
    this.text = '';
    if (/^no?$/i.test(answer)) this.leave();
    if (!/^(y|yes)?$/i.test(answer)) return;
    this.forget();
    this.flow.nextGame();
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
    const row = this.flow.setup.game.moveKind === 'column' ? this.cursor.row : Math.floor(move / cols);
    this.cursor = { row, col: move % cols };
  }

  private positionToAnalyse() {
    return this.flow.isComputerThinking ? null : this.flow.position;
  }

  private take(notice: Notice): void {
    this.notices = [...this.notices.filter(({ kind }) => kind === 'position'), notice].slice(-NOTICES_KEPT);
    if (notice.kind === 'hint' && !this.text) this.aimAt(this.flow.hint);
    if (notice.kind === 'position') {
      this.animator.show(this.flow.position);
      this.analyst.show(this.positionToAnalyse());
    }
    this.shell.redraw();
  }

  private forget(): void {
    this.text = '';
    this.notices = [];
  }

  private spin(): void {
    if (!this.flow.isComputerThinking || !settings.current.animation) return;
    this.tick++;
    this.shell.redraw();
  }
}
