import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN, objects, run } from './app';
import { scratch } from './scratch';

/** Debian's grhino package has it. */
const RHINO = process.env.GTP_RHINO ?? '/usr/games/gtp-rhino';
const ourEngine = (protocol) => `${protocol}:"${process.execPath}" "${MAIN}" engine ${protocol} --depth 2`;
const moduleOf = (code) => scratch({ 'bot.mjs': code })('bot.mjs');

test('a seed gives the same result on any number of threads', () => {
  const play = (threads) =>
    objects(run(`arena connect-four easy random --games 20 --seed 5 --threads ${threads} --json`))[0];
  const result = play(1);
  expect(play(3)).toEqual(result);
  expect(result.wins + result.draws + result.losses).toBe(20);
  expect(result.eloLow).toBeGreaterThan(0);
});

test('two perfect players draw every game', () => {
  expect(run('arena tictactoe master Master --games 6 --seed 1').stdout).toMatch(
    /^master against Master, 6 games, seed 1\nWins 0, draws 6, losses 0: 50\.0%\nElo 0 \(95% confidence: -\d+ to \+\d+\)\n$/,
  );
});

test.each([
  ['bot.mjs', 'export default () => { console.log("thinking"); return 99; }', '99 is off the board'],
  ['bot.cjs', 'module.exports = async () => { throw new Error("out of \\x1b[2Jideas"); }', 'out of ideas'],
])("a user's %s that fails forfeits each game, with the reason", (name, code, reason) => {
  const { stdout, status } = run([
    'arena',
    'othello',
    scratch({ [name]: code })(name),
    'random',
    '--games',
    '2',
  ]);
  expect(stdout).toMatch(
    new RegExp(`^Game 1: .* forfeits after "\\w+": ${reason}.*\nGame 2: .*\n.*\nWins 0, draws 0, losses 2`),
  );
  expect(status).toBe(0);
});

test.each([
  ['export const x = 1;', /default export/],
  ['export default (', /could not be loaded/],
])('a module that is no bot is explained (%#)', (code, message) => {
  expect(run(['arena', 'tictactoe', moduleOf(code), 'random'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ['othello hrad easy', /'hrad' is neither a file nor one of easy.*gtp:COMMAND/],
  ['othello easy easy 21', /'21' is neither/],
  ['gomoku gtp:edax easy', /gtp is for Othello/],
  ['othello gtp: easy', /needs the command/],
])('%s is wrong usage', (args, message) => {
  expect(run(`arena ${args}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a seed repeats a module's random choices", () => {
  const path = moduleOf('export default (game, { random }) => random.pick(game.legalMoves());');
  const play = (threads) =>
    run(['arena', 'tictactoe', path, 'random', '--seed', '1', '--threads', threads]).stdout;
  expect(play('2')).toBe(play('1'));
});

test('in a round robin every bot plays every other, and the table adds their matches up', () => {
  const args = 'arena connect-four random 13 easy --games 6 --seed 1';
  const [{ standings, matches }] = objects(run(`${args} --json`));
  expect(matches.map(({ a, b, games }) => [a, b, games])).toEqual([
    ['random', '13', 6],
    ['random', 'easy', 6],
    ['13', 'easy', 6],
  ]);
  expect(standings.map(({ bot }) => bot)).toEqual(['13', 'easy', 'random']);
  expect(standings[0].wins).toBe(matches[0].losses + matches[2].wins);
  expect(run(args).stdout).toMatch(
    new RegExp(`\nBot +Wins.*\n13 +${standings[0].wins} .*\neasy .*\nrandom .*\n$`),
  );
});

test.each([
  ['othello', ourEngine('gtp')],
  ['renju', ourEngine('gomocup')],
  ...(existsSync(RHINO) ? [['othello', `GTP:${RHINO} -m 3 -e 4 -w 4`]] : []),
])('in %s a program beats random moves (%#)', (game, program) => {
  const args = ['arena', game, program, 'random', ...'--games 4 --seed 1 --threads 1 --json'.split(' ')];
  const [{ wins, forfeits }] = objects(run(args));
  expect(forfeits).toEqual([]);
  expect(wins).toBeGreaterThanOrEqual(3);
});

test.each([
  ['othello', 'gtp:no-such-program-here', /'no-such-program-here' could not be started/],
  ['tictactoe', 'gomocup:cat', /five in a row/],
])('in %s, %s cannot play at all', (game, program, message) => {
  expect(run(['arena', game, program, 'random'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

// A process that was left behind would hold standard error open, and `run` would not return.
test.each([
  ['export default () => { for (;;); }', 'It gave no move in 0.3 s.', '300'],
  ['export default () => new Promise(() => {})', 'It gave no move in 0.3 s.', '300'],
  [
    'import { execSync } from "child_process"; export default () => execSync("sleep 999", { stdio: "inherit" })',
    'It gave no move in 0.3 s.',
    '300',
  ],
  ['gtp:sleep 999 & sleep 999', 'It gave no move in 0.3 s.', '300'],
  ['export default () => new Promise(() => setTimeout(() => { throw new Error("late"); }))', 'late'],
  ['export default () => new Promise(() => void Promise.reject(new Error("unseen")))', 'unseen'],
  ['export default () => process.exit(3);', 'It ended, with exit code 3.'],
  [
    'export default () => process.kill(process.pid, "SIGKILL") && new Promise(() => {});',
    'It ended, with SIGKILL.',
  ],
  ['gtp:sleep 999 & exit 4', 'The program ended, with exit code 4.'],
  ['gtp:echo "? never"; sleep 999', 'The program refused "boardsize 8": never'],
])('%s forfeits each game, and leaves no process', (code, reason, limit = '60000') => {
  const bot = code.startsWith('gtp:') ? code : moduleOf(code);
  const result = run([
    'arena',
    'othello',
    'random',
    bot,
    ...`--games 2 --threads 1 --json --forfeit-after ${limit}`.split(' '),
  ]);
  expect([result.status, result.error]).toEqual([0, undefined]);
  expect(objects(result)).toMatchObject([
    { wins: 2, forfeits: [1, 2].map((game) => ({ game, side: 'b', reason })) },
  ]);
});

test('a bot that crashed plays the next game afresh', () => {
  const path = moduleOf('export default (game) => game.turn === 1 ? process.exit(1) : game.legalMoves()[0];');
  const { stdout } = run(['arena', 'tictactoe', path, 'random', '--games', '4', '--threads', '1']);
  expect(stdout).toMatch(
    /^Game 1: .*\nGame 3: .*\n.* against random[\s\S]*\nForfeits: 2 by .*, 0 by random\n$/,
  );
});

test('a bot in an endless loop ends when the arena is killed', async () => {
  const path = moduleOf('export default () => { console.error("looping"); for (;;); }');
  const arena = spawn(process.execPath, [MAIN, 'arena', 'tictactoe', path, 'random', '--games', '1']);
  await once(arena.stderr, 'data');
  arena.kill('SIGKILL');
  // The streams close only when the bot, which shares them, has gone too.
  expect(await once(arena, 'close')).toEqual([null, 'SIGKILL']);
});

test('from even openings, perfect players draw every game, though not from random ones', () => {
  const draws = (flag) =>
    objects(run(`arena tictactoe master master --games 12 --seed 1 --opening 3 --json${flag}`))[0].draws;
  expect(draws(' --even-opening')).toBe(12);
  expect(draws('')).toBeLessThan(12);
});
