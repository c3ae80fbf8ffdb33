// What the games' benchmarks of strength share.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Position } from '@gridgames/core';
import {
  type Connection,
  type PlayedGame,
  type PlayGamesOptions,
  playGames,
  type Standings,
  standings,
} from '@gridgames/core/bots';

/** Starts a peer, given as its path and arguments, for a protocol's bot to talk to. */
export function startProgram([program, ...args]: readonly string[]): Connection & {
  pid: number;
  stop(): void;
} {
  if (!program) throw new Error('After --, give the program to play.');
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  return {
    lines: createInterface({ input: child.stdout, crlfDelay: Infinity }),
    send: (line) => child.stdin.write(`${line}\n`),
    pid: child.pid!,
    stop: () => child.kill(),
  };
}

/** "61.0% (95%: 52.3 to 69.0), +78 Elo; 58 won, 6 drawn, 36 lost" */
export function formatStandings({ score, scoreLow, scoreHigh, elo, wins, draws, losses }: Standings): string {
  const percent = (share: number) => (100 * share).toFixed(1);
  const interval = `95%: ${percent(scoreLow)} to ${percent(scoreHigh)}`;
  return `${percent(score)}% (${interval}), ${elo > 0 ? '+' : ''}${Math.round(elo)} Elo; ${wins} won, ${draws} drawn, ${losses} lost`;
}

/** Plays a match, seeded by its title, and prints how `a` did. A forfeit would spoil the measurement, so it throws. */
export async function reportMatch<P extends Position<P>>(
  title: string,
  options: Omit<PlayGamesOptions<P>, 'seed'>,
  onGame?: (game: PlayedGame<P>) => void,
): Promise<Standings> {
  const games: PlayedGame<P>[] = [];
  for await (const game of playGames({ ...options, seed: title })) {
    if (game.forfeit) throw new Error(`${title}: ${game.forfeit.side} forfeits: ${game.forfeit.reason}`);
    games.push(game);
    onGame?.(game);
  }
  const result = standings(games);
  console.log(`${title}: ${formatStandings(result)}`);
  return result;
}
