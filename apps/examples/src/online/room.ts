import { type Client, matchMaker, Room } from '@colyseus/core';
import { type GameDefinition, isGameError, opponent, type Player } from '@gridgames/core';
import { createSession, type Session, type TimeControl } from '@gridgames/session';
import { NOT_STARTED, type Refusal, type View } from './protocol';

export interface RoomOptions {
  readonly game: GameDefinition;
  readonly clock: TimeControl;
  readonly reconnectSeconds: number;
  /** Where clients of other processes must go to reach this one's rooms. A function, since port 0 is chosen only on listening. */
  roomAddress(): string | undefined;
}

/** How often a player who waits alone looks for another who does. */
const SEARCH_INTERVAL_MS = 1000;

/** One game between two clients. Only the room's session plays moves; a client can but ask. */
export class MatchRoom extends Room {
  override maxClients = 2;
  private options!: RoomOptions;
  /** Null until both players are here, since its clocks start at once. */
  private session: Session | null = null;
  /** The clients' ids, player 1's first. */
  private seats: string[] = [];
  private readonly away = new Set<Player>();

  /** The options given to `define` override any that a client sends. */
  override onCreate(options: RoomOptions): void {
    this.options = options;
    this.listing.publicAddress = options.roomAddress();
    this.onMessage('move', (client, text) => client.send('answer', this.tryMove(client, text)));
    this.searchLater();
  }

  override async onJoin(client: Client): Promise<void> {
    this.seats.push(client.sessionId);
    if (this.seats.length === 2) {
      this.session = createSession(this.options.game, { clock: this.options.clock });
      this.session.subscribe(() => this.sendViews());
    }
    this.sendViews();
    // Colyseus would otherwise offer a leaver's seat to a stranger.
    if (this.session) await this.lock();
    await this.setMetadata({ isWaiting: this.isWaiting });
  }

  override async onLeave(client: Client, onPurpose: boolean): Promise<void> {
    const player = this.playerOf(client);
    if (!this.session || !player) return this.unseat(client);
    this.away.add(player);
    if (!onPurpose && (await this.waitFor(client))) this.away.delete(player);
    else this.session.resign(player);
    this.sendViews();
  }

  /** A server that stops is neither player's forfeit. */
  override onBeforeShutdown(): void {
    this.session?.dispose();
    super.onBeforeShutdown();
  }

  override onDispose(): void {
    this.session?.dispose();
  }

  private get isWaiting(): boolean {
    return this.seats.length === 1;
  }

  /** Undefined for a client that has been sent to another room. */
  private playerOf(client: Client): Player | undefined {
    return ([1, 2] as const)[this.seats.indexOf(client.sessionId)];
  }

  private unseat(client: Client): Promise<void> {
    this.seats = this.seats.filter((id) => id !== client.sessionId);
    return this.setMetadata({ isWaiting: this.isWaiting });
  }

  private searchLater(): void {
    if (this.session) return;
    // A search fails when someone else takes the seat first, and the next one looks again.
    const search = () =>
      this.joinAnotherWaiter()
        .catch(() => {})
        .then(() => this.searchLater());
    this.clock.setTimeout(search, SEARCH_INTERVAL_MS);
  }

  /**
   * Colyseus counts a reserved seat as taken, so a client that reserves one and never connects sends the next
   * player to a new room. Two processes can also open a room each at the same moment. This brings such players together.
   */
  private async joinAnotherWaiter(): Promise<void> {
    if (!this.isWaiting) return;
    const open = await matchMaker.query({ name: this.roomName, locked: false });
    // Of two open rooms only one gives way, or their players would swap places.
    const other = open.find(
      ({ roomId, metadata }) =>
        metadata?.isWaiting && roomId !== this.roomId && (this.locked || roomId < this.roomId),
    );
    if (!other) return;
    const reservation = await matchMaker.reserveSeatFor(other, {});
    const waiter = this.isWaiting && this.clients.getById(this.seats[0]!);
    if (!waiter) return;
    // Through JSON, since a room's listing says in its `toJSON` what a client may see.
    waiter.send('transfer', JSON.parse(JSON.stringify(reservation)));
    waiter.leave();
    await this.unseat(waiter);
  }

  /** Whether the client came back in time. */
  private async waitFor(client: Client): Promise<boolean> {
    this.sendViews();
    try {
      await this.allowReconnection(client, this.options.reconnectSeconds);
      return true;
    } catch {
      return false;
    }
  }

  private tryMove(client: Client, text: string): Refusal | null {
    const player = this.playerOf(client);
    if (!this.session || !player) return NOT_STARTED;
    if (this.session.state.outcome) return { code: 'game-over', message: 'The game is over.' };
    try {
      // parseMove also refuses whatever is not text, so nothing that a client sends needs checking first.
      this.session.play(this.session.state.position.parseMove(text), player);
      return null;
    } catch (error) {
      if (isGameError(error)) return { code: error.code, message: error.message };
      throw error;
    }
  }

  private sendViews(): void {
    const { session } = this;
    const { rules, presets } = this.options.game;
    const { position = rules.create(presets), outcome = null, ending } = session?.state ?? {};
    const shared = {
      game: position.toJSON(),
      outcome,
      forfeited: ending?.kind === 'resignation' ? ending.loser : null,
      timedOut: ending?.kind === 'time' ? ending.loser : null,
      timeLeftMs: session && { 1: session.timeLeftMs(1), 2: session.timeLeftMs(2) },
    };
    for (const client of this.clients) {
      const you = this.playerOf(client);
      if (!you) continue;
      const whereabouts = this.away.has(opponent(you)) ? 'away' : 'present';
      client.send('view', { ...shared, you, rival: session ? whereabouts : 'awaited' } satisfies View);
    }
  }
}
