import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { BOARD_GAMES } from '../board-games';
import { DEFAULT_HOST, DEFAULT_PORT } from './protocol';
import { MatchRoom } from './room';

/** Serves a kind of room for each board game, named by the game's id. Port 0 takes any that is free. */
export async function startServer({ host = DEFAULT_HOST, port = DEFAULT_PORT, reconnectSeconds = 60 } = {}) {
  const http = createServer((_, response) => response.writeHead(404).end());
  // To run on many processes, add Colyseus's Redis `presence` and `driver` here. The room stays as it is.
  const server = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
  });
  for (const game of BOARD_GAMES) server.define(game.rules.id, MatchRoom, { game, reconnectSeconds });
  await server.listen(port, host);

  const { address, family, port: boundPort } = http.address() as AddressInfo;
  return {
    url: `ws://${family === 'IPv6' ? `[${address}]` : address}:${boundPort}`,
    close: () => server.gracefullyShutdown(false),
  };
}
