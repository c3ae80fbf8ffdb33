// A client for a person at a terminal: online-client [GAME] [--url URL] [--token TOKEN]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { BOARD_GAMES, findGame } from '../board-games';
import { DEFAULT_HOST, DEFAULT_PORT } from './protocol';
import { Seat } from './seat';

function connect(): Promise<Seat> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { url: { type: 'string' }, token: { type: 'string' } },
  });
  const url = values.url ?? `ws://${DEFAULT_HOST}:${DEFAULT_PORT}`;
  const game = findGame(positionals.join('') || 'connect-four');
  if (!game) throw new Error(`Choose a game: ${BOARD_GAMES.map(({ rules }) => rules.id).join(', ')}.`);
  return (values.token ? Seat.rejoin(url, values.token) : Seat.join(url, game.rules.id)).catch((error) => {
    throw new Error(`Could not join a game at ${url}: ${error.message || 'there is no answer.'}`);
  });
}

function describe({ view: { you, rival, forfeited }, position }: Seat): string {
  const { outcome } = position;
  if (outcome?.kind === 'draw') return 'A draw.';
  if (outcome) return outcome.winner === you ? 'You win.' : 'You lose.';
  if (forfeited) return forfeited === you ? 'You left, and lose.' : 'Your opponent left. You win.';
  if (rival === 'awaited') return 'Waiting for an opponent.';
  const note = rival === 'away' ? 'Your opponent has lost the connection. ' : '';
  if (position.turn !== you) return `${note}Their move.`;
  const moves = position.legalMoves().map((move) => position.formatMove(move));
  return `${note}Your move, ${findGame(position.game)!.rules.tokens[you].name}: ${moves.join(' ')}`;
}

async function showViews(seat: Seat): Promise<void> {
  for (;;) {
    const shown = seat.view;
    console.log(`\n${seat.position}\n${describe(seat)}`);
    if (shown.forfeited || seat.position.outcome) return seat.leave();
    await seat.until((view) => view !== shown);
  }
}

async function sendMoves(seat: Seat): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const refusal = line.trim() && (await seat.play(line));
    if (refusal) console.log(refusal.message);
  }
}

try {
  const seat = await connect();
  console.log(`To come back to this game, add --token=${seat.token}`);
  await Promise.race([showViews(seat), sendMoves(seat)]);
  process.exit(0);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
