import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { parseTimeControl, type TimeControl } from '@gridgames/session';
import { BOARD_GAMES } from '../board-games';
import { DEFAULT_HOST, DEFAULT_PORT } from './protocol';
import { MatchRoom } from './room';

export interface ServerOptions {
  host?: string;
  /** 0 takes any that is free. */
  port?: number;
  clock?: TimeControl;
  reconnectSeconds?: number;
  /** The URL of a Redis server, through which several processes share their matchmaking. */
  redis?: string;
  /** With `redis`: the HOST:PORT at which clients reach this process, where that is not the address that it listens on. */
  publicAddress?: string;
}

const DEFAULT_CLOCK = '10+5';
const EVERY_INTERFACE = ['0.0.0.0', '::'];

function addressOf(http: HttpServer): string {
  const { address, family, port } = http.address() as AddressInfo;
  return `${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

/** Serves a kind of room for each board game, named by the game's id. */
export async function startServer(options: ServerOptions = {}) {
  const {
    host = DEFAULT_HOST,
    port = DEFAULT_PORT,
    clock = parseTimeControl(DEFAULT_CLOCK),
    reconnectSeconds = 60,
    redis,
    publicAddress,
  } = options;
  if (redis !== undefined && !publicAddress && EVERY_INTERFACE.includes(host)) {
    throw new Error(
      `With --redis and --host ${host}, give --public-address: the HOST:PORT at which clients reach this process.`,
    );
  }
  const shared = redis === undefined ? null : await (await import('./redis')).connectToRedis(redis);

  const http = createServer((_, response) => response.writeHead(404).end());
  const server = new Server({
    ...shared,
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  const close = () => server.gracefullyShutdown(false);
  const roomAddress = () => (shared ? publicAddress || addressOf(http) : undefined);
  for (const game of BOARD_GAMES)
    server.define(game.id, MatchRoom, { game, clock, reconnectSeconds, roomAddress });
  try {
    await server.listen(port, host);
  } catch (error) {
    await close();
    throw error;
  }

  return { url: `ws://${addressOf(http)}`, close };
}
