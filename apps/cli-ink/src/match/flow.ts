import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, GameHistory, isGameError, Match, type Player, type Random } from '@gridgames/core';
import type { AnyPosition, Look } from '../games/board-game';
import { botFor } from './opponents';
import type { Entrant, MatchSetup } from './setup';

/** Something to tell the players. After a `position` notice the board has changed. */
export interface Notice {
  readonly kind: 'position' | 'refusal' | 'info';
  readonly text: string;
}

/**
 * The games of a match, from the first move to the last, with no input or output of its own.
 * It moves for the computer and passes for a stuck player; the screens and the line mode do the rest.
 */
export class MatchFlow {
  history: GameHistory<AnyPosition>;
  /** The suggested move, until the position changes. */
  hint: unknown = null;
  /** Settles once the computer has nothing left to do. */
  idle: Promise<void> = Promise.resolve();

  /** Without the game on the board, so that undoing its last move takes back its result. */
  private earlierGames: Match;
  private readonly random: Random;
  private work = new AbortController();
  private pause = new AbortController();

  constructor(
    readonly setup: MatchSetup,
    private readonly tell: (notice: Notice) => void,
  ) {
    this.history = GameHistory.from(setup.position.start, setup.position.moves());
    this.earlierGames = this.newMatch();
    this.random = createRandom(setup.seed);
  }

  get position(): AnyPosition {
    return this.history.current;
  }

  /** The score, with this game in it once it is over. */
  get match(): Match {
    const { outcome } = this.position;
    return outcome ? this.earlierGames.record(outcome) : this.earlierGames;
  }

  get round(): number {
    return this.earlierGames.gamesPlayed + 1;
  }

  get isComputersTurn(): boolean {
    return !this.position.outcome && this.entrant(this.position.turn).bot !== null;
  }

  entrant(player: Player): Entrant {
    return this.setup.entrants[this.earlierGames.seats[player]];
  }

  look(player: Player): Look {
    const { game } = this.setup;
    return game.looksFollowSeats ? game.looks[0]![player - 1]! : this.entrant(player).look;
  }

  begin(): void {
    const text = this.history.canUndo
      ? `Playing on from ${this.position.toNotation()}.`
      : `${this.entrant(1).label} starts.`;
    this.goTo(this.history, text);
  }

  /** The next round; or, once a match is decided, the first of another. */
  nextGame(): void {
    this.earlierGames = this.match.result ? this.newMatch() : this.match;
    this.history = GameHistory.from(this.position.start);
    this.begin();
  }

  /** Plays a person's typed move, or says why not. */
  submit(text: string): void {
    if (this.isComputersTurn) {
      this.tell({ kind: 'refusal', text: 'It is not your turn yet.' });
      return;
    }
    try {
      this.play(this.position.parseMove(text));
    } catch (error) {
      if (!isGameError(error)) throw error;
      this.tell({ kind: 'refusal', text: error.message });
    }
  }

  /** Back to the last choice that a person made. */
  undo(): void {
    const [latest] = ([1, 2] as const)
      .filter((player) => !this.entrant(player).bot)
      .map((player) => this.history.undo(player))
      .filter((history) => history.index < this.history.index)
      .sort((a, b) => b.index - a.index);
    if (!latest) {
      this.tell({ kind: 'refusal', text: 'There is no move to take back.' });
      return;
    }
    const { current, moves, index } = latest;
    this.goTo(latest, `${this.entrant(current.turn).label} takes back ${current.formatMove(moves[index])}.`);
  }

  requestHint(): void {
    if (this.position.outcome || this.isComputersTurn) return;
    this.inBackground(async (signal) => {
      // Its own random numbers, so that asking does not change a seeded game.
      const random = createRandom(`${this.setup.seed}/hint`);
      const move = await botFor(this.setup.game, 'mcts')(this.position, { random, signal });
      signal.throwIfAborted();
      this.hint = move;
      this.tell({ kind: 'info', text: `Hint: ${this.position.formatMove(move)}.` });
    });
  }

  /** Lets the computer move as soon as it has decided. */
  skipPause(): void {
    this.pause.abort();
  }

  /** Drops whatever the computer is working on. */
  stop(): void {
    this.work.abort();
    this.pause.abort();
  }

  private newMatch(): Match {
    return Match.create({ winsNeeded: this.setup.winsNeeded ?? Number.MAX_SAFE_INTEGER });
  }

  private play(move: unknown): void {
    const { label } = this.entrant(this.position.turn);
    const history = this.history.play(move);
    this.goTo(
      history,
      move === 'pass'
        ? `${label} has no move, and passes.`
        : `${label} plays ${this.position.formatMove(move)}.`,
    );
  }

  private goTo(history: GameHistory<AnyPosition>, text: string): void {
    this.stop();
    this.history = history;
    this.hint = null;
    this.tell({ kind: 'position', text });
    if (this.position.canPlay('pass')) this.play('pass');
    else if (this.isComputersTurn) this.inBackground((signal) => this.moveForComputer(signal));
  }

  private async moveForComputer(signal: AbortSignal): Promise<void> {
    this.pause = new AbortController();
    const paused = sleep(this.setup.botDelayMs, null, { signal: this.pause.signal }).catch(() => null);
    const bot = botFor(this.setup.game, this.entrant(this.position.turn).bot!);
    const move = await bot(this.position, { random: this.random, signal });
    await paused;
    signal.throwIfAborted();
    this.play(move);
    // The computer moves again if its opponent had to pass.
    if (this.isComputersTurn) await this.idle;
  }

  private inBackground(task: (signal: AbortSignal) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.idle = task(signal).catch((error) => {
      if (error !== signal.reason) throw error;
    });
  }
}
