import type { AnyPosition } from '@gridgames/core';
import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { findGame } from '../board-games';
import { NOT_STARTED, type Refusal, type View } from './protocol';

/** One player's connection to a match. It runs in Node and in a browser. */
export class Seat {
  /** The latest that the server has sent. */
  view!: View;
  isConnected = true;
  private room!: Room;
  /** Settles once any move to another room is over. */
  private transferred = Promise.resolve();
  private unanswered = 0;
  private readonly answers: (Refusal | null)[] = [];
  private readonly waiting: (() => void)[] = [];

  private constructor(
    private readonly client: Client,
    room: Room,
  ) {
    this.enter(room);
  }

  /** Joins whoever is waiting for this game, or else opens a room. */
  static async join(url: string, game: string): Promise<Seat> {
    const client = new Client(url);
    return new Seat(client, await client.joinOrCreate(game)).until((view) => view !== undefined);
  }

  /** Takes back the seat of a dropped connection, given its {@link token}. */
  static async rejoin(url: string, token: string): Promise<Seat> {
    const client = new Client(url);
    return new Seat(client, await client.reconnect(token)).until((view) => view !== undefined);
  }

  /** A secret: whoever has it can take this seat. Each connection gets a new one. */
  get token(): string {
    return this.room.reconnectionToken;
  }

  /** The same rules run here as on the server, so a client can show legal moves without asking. */
  get position(): AnyPosition {
    return findGame(this.view.game.game)!.rules.fromJSON(this.view.game);
  }

  /** Null if the server played the move, or else why it would not. */
  async play(move: string): Promise<Refusal | null> {
    await this.transferred;
    this.unanswered++;
    if (this.isConnected) this.room.send('move', move);
    while (this.answers.length === 0) await this.changed();
    return this.answers.shift()!;
  }

  /** Waits for a view that passes the test. */
  async until(test: (view: View) => boolean): Promise<this> {
    while (!test(this.view)) await this.changed();
    return this;
  }

  /** Waits for the server's next message. Rejects if the connection is closed. */
  async changed(): Promise<void> {
    if (!this.isConnected) throw new Error('The connection to the server is closed.');
    await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  /** Gives up the seat, and an unfinished game with it. */
  async leave(): Promise<void> {
    await this.transferred;
    if (this.isConnected) await this.room.leave();
  }

  /** Closes the connection as a failing network would. The seat is kept for a while. */
  async drop(): Promise<void> {
    await this.transferred;
    if (this.isConnected) await this.room.leave(false);
  }

  private enter(room: Room): void {
    this.room = room;
    const disconnect = () => {
      this.isConnected = false;
      this.wake();
    };
    room.onLeave(disconnect);
    room.onMessage('view', (view: View) => {
      this.view = view;
      this.wake();
    });
    room.onMessage('answer', (answer: Refusal | null) => this.answer(answer ?? null));
    room.onMessage('transfer', (reservation: SeatReservation) => {
      room.onLeave.remove(disconnect);
      while (this.unanswered > 0) this.answer(NOT_STARTED);
      this.transferred = this.client
        .consumeSeatReservation(reservation)
        .then((next) => this.enter(next), disconnect);
    });
  }

  private answer(answer: Refusal | null): void {
    this.unanswered--;
    this.answers.push(answer);
    this.wake();
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
