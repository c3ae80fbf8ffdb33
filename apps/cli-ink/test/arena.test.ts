import { expect, test } from 'vitest';
import { objects, run } from './app';
import { scratch } from './scratch';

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
  ['export default () => process.exit(3);', /ended its thread/],
])('a module that is no bot is explained (%#)', (code, message) => {
  const path = scratch({ 'bot.mjs': code })('bot.mjs');
  expect(run(['arena', 'tictactoe', path, 'random'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a name that is no bot is wrong usage', () => {
  expect(run('arena othello hrad easy')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/'hrad' is neither a file nor one of easy/),
  });
});
