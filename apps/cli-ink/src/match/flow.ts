import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyPosition, Piece } from '@gridgames/core';
import {
  createRandom,
  GameHistory,
  isGameError,
  Match,
  type Outcome,
  opponent,
  type Player,
  type Random,
} from '@gridgames/core';
import { Errand } from './errand';
import { botFor, suggestMove } from './opponents';
import { type Entrant, type MatchSetup, winsNeededOf } from './setup';

type History = GameHistory<AnyPosition>;

/** Something to tell the players. After a `position` notice the board has changed. */
export interface Notice {
  readonly kind: 'position' | 'refusal' | 'hint';
  readonly text: string;
}

/** Stores the games of a flow. `hasMoved` is false where nobody has done more than look. */
export interface Keeper {
  /** Why the game could not be stored, if it could not. */
  readonly fault: string | null;
  save(flow: MatchFlow, hasMoved: boolean): void;
  /** Leaves the finished game as it was stored, and begins on another. */
  saveAsAnother(flow: MatchFlow, hasMoved: boolean): void;
}

export function outcomeOf(final: AnyPosition, resigned: Player | null): Outcome | null {
  return resigned ? { kind: 'win', winner: opponent(resigned) } : final.outcome;
}

export function lookOf({ game, entrants }: MatchSetup, earlierGames: Match, player: Player): Piece {
  return game.piecesFollowTurnOrder
    ? game.pieces[0]![player - 1]!
    : entrants[earlierGames.seats[player]].look;
}

/**
 * The games of a match, from the first move to the last, with no input or output of its own.
 * It moves for the computer and passes for a stuck player; the screens and the line mode do the rest.
 *
 * Undoing only looks back: the later moves, and the game's result, stand until another move is played.
 */
export class MatchFlow {
  history: History;
  /** After the last move, wherever the history is. */
  final: AnyPosition;
  resigned: Player | null;
  /** Whether this game was played on from the middle of one that had ended, whose result stands in the records. */
  isVariation: boolean;
  /** The score without the game on the board. */
  earlierGames: Match;
  /** The suggested move, until the position changes. */
  hint: unknown = null;

  private readonly random: Random;
  private readonly errand = new Errand();
  private pause = new AbortController();

  constructor(
    readonly setup: MatchSetup,
    readonly keeper: Keeper,
    private readonly tell: (notice: Notice) => void,
    private readonly botDelayMs: number,
  ) {
    this.final = setup.position;
    this.history = GameHistory.from(this.final.start, this.final.moves()).goTo(setup.at);
    this.resigned = setup.resigned;
    this.isVariation = setup.isVariation;
    this.earlierGames = setup.earlierGames;
    this.random = createRandom(setup.seed);
  }

  get position(): AnyPosition {
    return this.history.current;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.final, this.resigned);
  }

  /** Whether the game has ended, and its end is on show. */
  get isOver(): boolean {
    return this.outcome !== null && !this.history.canRedo;
  }

  /** The score, with this game in it once it has ended. */
  get match(): Match {
    return this.outcome ? this.earlierGames.record(this.outcome) : this.earlierGames;
  }

  /** Null for lone games. */
  get winsNeeded(): number | null {
    return winsNeededOf(this.earlierGames);
  }

  get isMidMatch(): boolean {
    return this.winsNeeded !== null && !this.match.result;
  }

  get isComputersTurn(): boolean {
    return !this.isOver && this.entrant(this.position.turn).bot !== null;
  }

  /** The computer waits while a person looks back through the game. */
  get isComputerThinking(): boolean {
    return this.isComputersTurn && !this.history.canRedo;
  }

  /** Settles once the computer has nothing left to do. */
  get idle(): Promise<void> {
    return this.errand.done;
  }

  entrant(player: Player): Entrant {
    return this.setup.entrants[this.earlierGames.seats[player]];
  }

  look(player: Player): Piece {
    return lookOf(this.setup, this.earlierGames, player);
  }

  begin(): void {
    const { history } = this;
    const resumed = this.isOver ? 'This game has ended.' : `Playing on from move ${history.index + 1}.`;
    this.visit(history, history.canUndo ? resumed : `${this.entrant(1).label} starts.`);
  }

  /** The next round; or, once a match is decided, the first of another. */
  nextGame(): void {
    this.earlierGames = this.match.result ? Match.create(this.match.options) : this.match;
    this.setLine(GameHistory.from(this.final.start));
    this.isVariation = false;
    this.keeper.saveAsAnother(this, false);
    this.begin();
  }

  /** Plays a person's typed move, or says why not. */
  submit(text: string): void {
    if (this.isComputersTurn) {
      this.refuse('It is not your turn.');
      return;
    }
    try {
      this.play(this.position.parseMove(text));
    } catch (error) {
      if (!isGameError(error)) throw error;
      this.refuse(error.message);
    }
  }

  /** Drops the later moves, where the next one is not for a person to make. */
  playOn(): void {
    const { moves, index } = this.history;
    this.changeLine(
      GameHistory.from(this.final.start, moves.slice(0, index)),
      `Playing on from move ${index + 1}.`,
    );
  }

  /** Against the computer it is the person who resigns, whoever is to move. */
  resign(): void {
    if (this.outcome) {
      this.refuse('This game has ended already.');
      return;
    }
    const { turn } = this.position;
    const player = this.entrant(turn).bot ? opponent(turn) : turn;
    this.resigned = player;
    this.history = this.history.goTo(this.history.moves.length);
    this.keeper.save(this, true);
    this.show(`${this.entrant(player).label} resigns.`);
  }

  /** Back to the last choice that a person made. */
  undo(): void {
    let history = this.history.undo();
    while (history.canUndo && !this.isChoice(history)) history = history.undo();
    if (history === this.history || !this.isChoice(history)) {
      this.refuse('There is no move to take back.');
      return;
    }
    const { current, moves, index } = history;
    this.visit(
      history,
      `${this.entrant(current.turn).label} takes back ${current.formatMove(moves[index])}.`,
    );
  }

  /** On to the next choice that a person made, or the last move. */
  redo(): void {
    let history = this.history.redo();
    while (history.canRedo && !this.isChoice(history)) history = history.redo();
    if (history === this.history) this.refuse('There is no move to redo.');
    else this.goTo(history.index);
  }

  /** Shows the position after this many moves, or the nearest that there is. */
  goTo(index: number): void {
    const { length } = this.history.moves;
    const history = this.history.goTo(Math.max(0, Math.min(length, index)));
    if (history !== this.history) this.visit(history, `Move ${history.index} of ${length}.`);
  }

  requestHint(): void {
    if (this.isOver || this.isComputerThinking) return;
    this.errand.run(async (signal) => {
      // Its own random numbers, so that asking does not change a seeded game.
      const move = await suggestMove(this.setup.game, this.position, {
        random: createRandom(`${this.setup.seed}/hint`),
        signal,
      });
      signal.throwIfAborted();
      this.hint = move;
      this.tell({ kind: 'hint', text: `Hint: ${this.position.formatMove(move)}.` });
    });
  }

  /** Lets the computer move as soon as it has decided. */
  skipPause(): void {
    this.pause.abort();
  }

  /** Drops whatever the computer is working on. */
  stop(): void {
    this.errand.cancel();
    this.pause.abort();
  }

  private isChoice({ current }: History): boolean {
    return !this.entrant(current.turn).bot && !current.canPlay('pass');
  }

  private refuse(text: string): void {
    this.tell({ kind: 'refusal', text });
  }

  private play(move: unknown): void {
    const { position } = this;
    const { label } = this.entrant(position.turn);
    const history = this.history.play(move);
    this.changeLine(
      history,
      move === 'pass' ? `${label} has no move, and passes.` : `${label} plays ${position.formatMove(move)}.`,
    );
  }

  private setLine(history: History): void {
    [this.history, this.final, this.resigned] = [history, history.current, null];
  }

  private changeLine(history: History, text: string): void {
    const hadEnded = this.outcome !== null;
    this.isVariation ||= hadEnded;
    this.setLine(history);
    this.keeper[hadEnded ? 'saveAsAnother' : 'save'](this, true);
    this.show(text);
  }

  /** Goes to another place in the same line of play. */
  private visit(history: History, text: string): void {
    this.history = history;
    this.keeper.save(this, false);
    this.show(text);
  }

  private show(text: string): void {
    this.stop();
    this.hint = null;
    this.tell({ kind: 'position', text });
    if (this.history.canRedo || this.isOver) return;
    if (this.position.canPlay('pass')) this.play('pass');
    else if (this.isComputersTurn) this.errand.run((signal) => this.moveForComputer(signal));
  }

  private async moveForComputer(signal: AbortSignal): Promise<void> {
    this.pause = new AbortController();
    const paused = sleep(this.botDelayMs, null, { signal: this.pause.signal }).catch(() => null);
    const bot = botFor(this.setup.game, this.entrant(this.position.turn).bot!);
    const move = await bot(this.position, { random: this.random, signal });
    await paused;
    signal.throwIfAborted();
    this.play(move);
    // The computer moves again if its opponent had to pass.
    if (this.isComputersTurn) await this.idle;
  }
}
