// A client for a person at a terminal: online-client [GAME] [--url URL] [--token TOKEN]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { opponent } from '@gridgames/core';
import { clockText } from '@gridgames/session';
import { BOARD_GAMES, findGame } from '../board-games';
import { DEFAULT_HOST, DEFAULT_PORT } from './protocol';
import { Seat } from './seat';

const MAX_MOVES_LISTED = 30;

function connect(): Promise<Seat> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { url: { type: 'string' }, token: { type: 'string' } },
  });
  const url = values.url ?? `ws://${DEFAULT_HOST}:${DEFAULT_PORT}`;
  const game = findGame(positionals.join('') || 'connect-four');
  if (!game) throw new Error(`Choose a game: ${BOARD_GAMES.map(({ id }) => id).join(', ')}.`);
  return (values.token ? Seat.rejoin(url, values.token) : Seat.join(url, game.id)).catch((error) => {
    throw new Error(`Could not join a game at ${url}: ${error.message || 'there is no answer.'}`);
  });
}

function describe({
  view: { you, rival, outcome, forfeited, timedOut, timeLeftMs },
  position,
}: Seat): string {
  if (forfeited) return forfeited === you ? 'You left, and lose.' : 'Your opponent left. You win.';
  if (timedOut) return timedOut === you ? 'You lose on time.' : 'You win on time.';
  if (outcome?.kind === 'draw') return 'A draw.';
  if (outcome) return outcome.winner === you ? 'You win.' : 'You lose.';
  if (!timeLeftMs) return 'Waiting for an opponent.';
  const clocks = `You have ${clockText(timeLeftMs[you])}, and they have ${clockText(timeLeftMs[opponent(you)])}.`;
  const note = rival === 'away' ? 'Your opponent has lost the connection. ' : '';
  if (position.turn !== you) return `${clocks}\n${note}Their move.`;
  const moves = position.legalMoves().map((move) => position.formatMove(move));
  const choices = moves.length <= MAX_MOVES_LISTED ? `: ${moves.join(' ')}` : '.';
  return `${clocks}\n${note}Your move, ${findGame(position.game)!.rules.tokens[you].name}${choices}`;
}

async function showViews(seat: Seat): Promise<void> {
  for (let token = null; ; ) {
    const shown = seat.view;
    // A player who is moved to another room gets a new one.
    if (token !== seat.token) console.log(`To come back to this game, add --token=${seat.token}`);
    token = seat.token;
    console.log(`\n${seat.position.toString({ coordinates: true })}\n${describe(seat)}`);
    if (shown.outcome) return seat.leave();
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
  await Promise.race([showViews(seat), sendMoves(seat)]);
  process.exit(0);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
