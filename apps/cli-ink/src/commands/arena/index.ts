import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { GameDefinition } from '@gridgames/core';
import { standings } from '@gridgames/core/bots';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../../games';
import { BOTS, findBot } from '../../match/opponents';
import { ProgressBar } from '../../terminal/progress-bar';
import { printable } from '../../text';
import { addExamples, addSizeOptions, rulesOptions, wholeNumber } from '../arguments';
import type { Contest, Result } from './contest';
import { playContest } from './run';

interface Flags {
  readonly games: number;
  readonly threads: number;
  readonly seed?: string;
  readonly opening?: number;
  readonly time?: number;
  readonly json?: boolean;
}

const MOST_OPENING_PLIES = 4;
/** More would decide a game on a small board before the bots had a say. */
const CELLS_FOR_AN_OPENING_PLY = 9;
const BOT_NAMES = BOTS.map((bot) => bot.value).join(', ');

function signed(elo: number): string {
  return Number.isFinite(elo) ? `${elo > 0 ? '+' : ''}${Math.round(elo)}` : `${elo > 0 ? '+' : '-'}infinity`;
}

function report({ bots, seed }: Contest, results: Result[], json = false): string[] {
  const totals = standings(results);
  const forfeits = results.flatMap(({ index, notation, forfeit }) =>
    forfeit ? { game: index + 1, notation, ...forfeit } : [],
  );
  forfeits.sort((a, b) => a.game - b.game);
  if (json) return [JSON.stringify({ ...bots, games: results.length, seed, ...totals, forfeits })];
  const { wins, draws, losses, score, elo, eloLow, eloHigh } = totals;
  return [
    ...forfeits.map(
      ({ game, side, notation, reason }) =>
        `Game ${game}: ${bots[side]} forfeits after "${notation}": ${reason}`,
    ),
    `${bots.a} against ${bots.b}, ${results.length} games, seed ${seed}`,
    `Wins ${wins}, draws ${draws}, losses ${losses}: ${(100 * score).toFixed(1)}%`,
    `Elo ${signed(elo)} (95% confidence: ${signed(eloLow)} to ${signed(eloHigh)})`,
  ].map(printable);
}

function addGameCommand(parent: Command, game: GameDefinition): void {
  const command = parent
    .command(game.id)
    .aliases(game.aliases)
    .description(game.title)
    .argument('<bot>', `${BOT_NAMES}, or the path of a module whose default export is a bot`)
    .argument('<rival>', 'the same')
    .option('--games <n>', 'how many games; each opening is played from both seats', wholeNumber(1), 100)
    .option('--seed <seed>', 'repeats a run, between bots that have no time limit')
    .option(
      '--opening <plies>',
      `random moves before the bots take over (default: up to ${MOST_OPENING_PLIES})`,
      wholeNumber(),
    )
    .option('--time <ms>', "the most time for a built-in bot's move", wholeNumber())
    .option('--threads <n>', 'games played at once', wholeNumber(1, 256), availableParallelism())
    .option('--json', 'print the result as one JSON object');
  addSizeOptions(command, game);
  addExamples(command, [`gridgames arena ${game.id} hard medium --games 200 --seed 1`]);

  command.action(async (a: string, b: string, flags: Flags) => {
    const unknown = [a, b].find((bot) => !findBot(bot) && !existsSync(bot));
    if (unknown !== undefined) command.error(`error: '${unknown}' is neither a file nor one of ${BOT_NAMES}`);
    const options = rulesOptions(command, game);
    const cells = game.rules.create(options).grid.count(null);
    const contest = {
      game: game.id,
      options,
      bots: { a, b },
      seed: flags.seed ?? String(randomInt(1e6)),
      openingPlies:
        flags.opening ?? Math.min(MOST_OPENING_PLIES, Math.floor(cells / CELLS_FOR_AN_OPENING_PLY)),
      timeMs: flags.time,
    };

    const results: Result[] = [];
    const bar = new ProgressBar();
    const showCount = () =>
      bar.show(`${results.length} of ${flags.games} games`, () => results.length / flags.games);
    showCount();
    await playContest(contest, flags.games, flags.threads, (result) => {
      results.push(result);
      showCount();
    }).finally(() => bar.stop());
    console.log(report(contest, results, flags.json).join('\n'));
  });
}

export function addArenaCommand(program: Command): void {
  const parent = program
    .command('arena')
    .description('Play two bots against each other, and rate the difference');
  for (const game of BOARD_GAMES) addGameCommand(parent, game);
  addExamples(parent, [
    'gridgames arena othello hard medium --games 200',
    'gridgames arena connect-four ./my-bot.mjs easy',
  ]);
}
