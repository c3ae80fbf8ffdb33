import { type Client, Room } from '@colyseus/core';
import { isGameError, opponent, type Player } from '@gridgames/core';
import type { BoardGame, BoardPosition } from '../board-games';
import type { Refusal, View } from './protocol';

export interface RoomOptions {
  readonly game: BoardGame;
  readonly reconnectSeconds: number;
}

/** One game between two clients. Only the room plays moves; a client can but ask. */
export class MatchRoom extends Room {
  override maxClients = 2;
  private position!: BoardPosition;
  private reconnectSeconds!: number;
  private readonly seats = new Map<string, Player>();
  private readonly away = new Set<Player>();
  private forfeited: Player | null = null;

  /** The options given to `define` override any that a client sends. */
  override onCreate({ game, reconnectSeconds }: RoomOptions): void {
    this.position = game.rules.create();
    this.reconnectSeconds = reconnectSeconds;
    this.onMessage('move', (client, text) => client.send('answer', this.tryMove(this.seatOf(client), text)));
  }

  override async onJoin(client: Client): Promise<void> {
    this.seats.set(client.sessionId, this.seats.size === 0 ? 1 : 2);
    // Colyseus would otherwise offer a leaver's seat to a stranger.
    if (this.hasStarted) await this.lock();
    this.sendViews();
  }

  override async onLeave(client: Client, onPurpose: boolean): Promise<void> {
    if (!this.hasStarted) {
      this.seats.delete(client.sessionId);
      return;
    }
    const player = this.seatOf(client);
    this.away.add(player);
    if (!onPurpose && (await this.waitFor(client))) this.away.delete(player);
    else if (!this.position.outcome) this.forfeited ??= player;
    this.sendViews();
  }

  private get hasStarted(): boolean {
    return this.seats.size === 2;
  }

  private seatOf(client: Client): Player {
    return this.seats.get(client.sessionId)!;
  }

  /** Whether the client came back in time. */
  private async waitFor(client: Client): Promise<boolean> {
    this.sendViews();
    try {
      await this.allowReconnection(client, this.reconnectSeconds);
      return true;
    } catch {
      return false;
    }
  }

  private tryMove(player: Player, text: string): Refusal | null {
    if (!this.hasStarted) return { code: 'not-started', message: 'Wait for an opponent.' };
    if (this.forfeited || this.position.outcome) return { code: 'game-over', message: 'The game is over.' };
    if (player !== this.position.turn) return { code: 'not-your-turn', message: 'It is not your turn.' };
    try {
      // parseMove also refuses whatever is not text, so nothing that a client sends needs checking first.
      this.position = this.position.play(this.position.parseMove(text));
    } catch (error) {
      if (isGameError(error)) return { code: error.code, message: error.message };
      throw error;
    }
    this.sendViews();
    return null;
  }

  private sendViews(): void {
    const game = this.position.toJSON();
    for (const client of this.clients) {
      const you = this.seatOf(client);
      const whereabouts = this.away.has(opponent(you)) ? 'away' : 'present';
      const rival = this.hasStarted ? whereabouts : 'awaited';
      client.send('view', { you, game, rival, forfeited: this.forfeited } satisfies View);
    }
  }
}
