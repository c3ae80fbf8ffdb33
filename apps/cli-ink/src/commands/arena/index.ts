import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { GameDefinition } from '@gridgames/core';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../../games';
import { ProgressBar } from '../../terminal/progress-bar';
import { addExamples, addSizeOptions, rulesOptions, wholeNumber, withUsageErrors } from '../arguments';
import { type Contest, pairingsOf, type Result } from './contest';
import { entrantForms, parseEntrant } from './entrants';
import { jsonReport, textReport } from './report';
import { playContest } from './run';

interface Flags {
  readonly games: number;
  readonly threads: number;
  readonly seed?: string;
  readonly opening?: number;
  readonly evenOpening?: boolean;
  readonly time?: number;
  readonly forfeitAfter?: number;
  readonly json?: boolean;
}

const MAX_OPENING_PLIES = 4;
/** More would decide a game on a small board before the bots had a say. */
const CELLS_FOR_AN_OPENING_PLY = 9;
const DEFAULT_FORFEIT_MS = 60_000;
const MAX_FORFEIT_MS = 86_400_000;

async function playWithProgress(contest: Contest, threads: number): Promise<Result[]> {
  const total = contest.games * pairingsOf(contest).length;
  const results: Result[] = [];
  let forfeits = 0;
  const bar = new ProgressBar();
  const showCount = () =>
    bar.show(
      `${results.length} of ${total} games${forfeits > 0 ? `, ${forfeits} forfeited` : ''}`,
      () => results.length / total,
    );
  showCount();
  await playContest(contest, Math.min(threads, total), (result) => {
    results.push(result);
    if (result.forfeit) forfeits++;
    showCount();
  }).finally(() => bar.stop());
  return results;
}

function addGameCommand(parent: Command, game: GameDefinition): void {
  const forms = entrantForms(game.rules.create(game.presets));
  const command = parent
    .command(game.id)
    .aliases(game.aliases)
    .description(game.title)
    .argument('<bot>', `${forms}, or the path of a module whose default export is a bot`)
    .argument('<rivals...>', 'the same; with several, every bot plays every other')
    .option(
      '--games <n>',
      'how many games each two bots play; each opening is played from both seats',
      wholeNumber(1),
      100,
    )
    .option('--seed <seed>', 'repeats a run, between bots that have no time limit')
    .option(
      '--opening <plies>',
      `random moves before the bots take over (default: up to ${MAX_OPENING_PLIES})`,
      wholeNumber(),
    )
    .option('--even-opening', 'use only openings that the engine finds even, of up to 8 moves unless given')
    .option('--time <ms>', 'the most time for a move of a built-in bot or a program', wholeNumber())
    .option(
      '--forfeit-after <ms>',
      `a module or a program that takes longer over a move forfeits (default: ${DEFAULT_FORFEIT_MS} more than --time)`,
      wholeNumber(1, MAX_FORFEIT_MS),
    )
    .option('--threads <n>', 'games played at once', wholeNumber(1, 256), availableParallelism())
    .option('--json', 'print the result as one JSON object');
  addSizeOptions(command, game);
  addExamples(command, [`gridgames arena ${game.id} hard medium --games 200 --seed 1`]);

  command.action(async (bot: string, rivals: string[], flags: Flags) => {
    const options = rulesOptions(command, game);
    const start = game.rules.create(options);
    const cells = start.grid.count(null);
    const randomPlies = Math.min(MAX_OPENING_PLIES, Math.floor(cells / CELLS_FOR_AN_OPENING_PLY));
    const contest: Contest = {
      game: game.id,
      options,
      entrants: withUsageErrors(command, () => [bot, ...rivals].map((name) => parseEntrant(name, start))),
      games: flags.games,
      seed: flags.seed ?? String(randomInt(1e6)),
      openingPlies: flags.opening ?? (flags.evenOpening ? undefined : randomPlies),
      evenOpenings: flags.evenOpening ?? false,
      timeMs: flags.time,
      forfeitMs: flags.forfeitAfter ?? DEFAULT_FORFEIT_MS + (flags.time ?? 0),
    };
    const results = await playWithProgress(contest, flags.threads);
    console.log((flags.json ? jsonReport : textReport)(contest, results));
  });
}

export function addArenaCommand(program: Command): void {
  const parent = program.command('arena').description('Play bots against each other, and rate them');
  for (const game of BOARD_GAMES) addGameCommand(parent, game);
  addExamples(parent, [
    'gridgames arena othello hard medium --games 200',
    'gridgames arena connect-four ./my-bot.mjs easy',
    'gridgames arena gomoku 4 8 12 16',
    'gridgames arena othello hard "gtp:gtp-rhino -m 4"',
  ]);
}
