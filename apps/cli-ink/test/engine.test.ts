import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, objects, run } from './app';
import { scratch } from './scratch';

/** Debian's grhino package has it. */
const RHINO = process.env.GTP_RHINO ?? '/usr/games/gtp-rhino';

function gtpClient(program, args) {
  const child = spawn(program, args);
  onTestFinished(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (command) => {
    child.stdin.write(`${command}\n`);
    const { value } = await lines.next();
    await lines.next();
    expect(value, command).toMatch(/^=/);
    return value.slice(1).trim();
  };
  return { ask, child };
}

test('nboard answers what it owes before the end of input ends it', () => {
  const { stdout, status } = run('engine nboard', 'nboard 2\r\nset depth 3\r\nping 1\r\nmove F5\r\ngo\r\n');
  expect(stdout).toMatch(/^set myname gridgames\npong 1\n[\s\S]*=== (D6|F4|F6)\/.*\n$/);
  expect(status).toBe(0);
});

test('gtp exits on quit, though its input stays open', async () => {
  const { ask, child } = gtpClient(process.execPath, [MAIN, 'engine', 'gtp', '--time', '10']);
  const exited = once(child, 'exit');
  expect(await ask('genmove b')).toMatch(/D3|C4|F5|E6/);
  await ask('quit');
  expect(await exited).toEqual([0, null]);
});

test.skipIf(!existsSync(RHINO)).each(['black', 'white'])(
  'gtp plays a whole game as %s against gtp-rhino, where that is installed',
  async (color) => {
    const ours = gtpClient(process.execPath, [MAIN, 'engine', 'gtp', '--depth', '4']);
    const rhino = gtpClient(RHINO, ['-b', '0', '-r', '0', '-m', '1', '-e', '2', '-w', '2']);
    for (const { ask } of [ours, rhino]) await ask('boardsize 8').then(() => ask('clear_board'));

    for (let ply = 0, passes = 0; passes < 2; ply++) {
      const turn = ply % 2 ? 'white' : 'black';
      const [mover, other] = turn === color ? [ours, rhino] : [rhino, ours];
      const move = await mover.ask(`genmove ${turn}`);
      passes = /pass/i.test(move) ? passes + 1 : 0;
      // gtp-rhino refuses to be told of a pass.
      if (passes === 0 || other === ours) await other.ask(`play ${turn} ${move}`);
    }
    const score = await ours.ask('final_score');
    expect(score).toBe(await rhino.ask('final_score'));
    expect(score[0]).toBe(color[0].toUpperCase());
  },
);

test('gomocup completes five on 20x20', () => {
  const stones = [5, 6, 7, 8].flatMap((x) => [`${x},19,1`, `${2 * x},0,2`]);
  const { stdout } = run(
    'engine gomocup --time 100',
    ['START 20', 'BOARD', ...stones, 'DONE', 'END'].join('\r\n'),
  );
  expect(stdout).toMatch(/^OK\n(MESSAGE.*\n)*[49],19\n$/);
});

test('tbp introduces itself and suggests a move', () => {
  const board = Array.from({ length: 40 }, () => Array(10).fill(null));
  const start = { type: 'start', board, queue: ['T'], hold: null, combo: 0, back_to_back: false };
  const input = [{ type: 'rules' }, start, { type: 'suggest' }, { type: 'quit' }]
    .map((message) => JSON.stringify(message))
    .join('\n');
  expect(objects(run('engine tbp', input))).toMatchObject([
    { type: 'info' },
    { type: 'ready' },
    { type: 'suggestion', moves: [{ location: { type: 'T' } }] },
  ]);
});

test.each([
  ['nboard', 'set depth 40\nmove F5\nmove F4\nanalyze\n', /^analysis 2 .*\nanalysis 1 .*\nanalysis 0 .*\n$/],
  ['gtp --depth 40', 'genmove b\nquit\n', /^= (D3|C4|F5|E6)\n/],
  ['gomocup', 'START 20\nINFO timeout_turn 999999\nBOARD\n3,9,2\n4,10,1\n6,7,2\nDONE\n', /^OK\n\d+,\d+\n$/],
])('%s ends a search of hours soon after its input, with an answer', (args, input, answer) => {
  expect(run(`engine ${args}`, input)).toMatchObject({ status: 0, stdout: expect.stringMatching(answer) });
});

test.skipIf(process.platform !== 'linux')('gomocup keeps the whole process within max_memory', async () => {
  const child = spawn(process.execPath, [MAIN, 'engine', 'gomocup', '--depth', '8']);
  onTestFinished(() => child.kill());
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (text) => {
    child.stdin.write(`${text}\n`);
    return (await replies.next()).value;
  };
  const board = (x) => `BOARD\n${x},9,2\n${x + 1},10,1\n${x + 3},7,2\nDONE`;
  await ask('START 20');
  const [, least] = /^ERROR max_memory must be at least (\d+)/.exec(
    await ask(`INFO max_memory 1000\n${board(3)}`),
  );
  // How much Node itself takes depends on its version.
  const limit = Number(least) + 20 * 2 ** 20;
  for (const x of [3, 5, 7]) expect(await ask(`INFO max_memory ${limit}\n${board(x)}`)).toMatch(/^\d+,\d+$/);
  const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
  expect(peakKb * 1024).toBeLessThan(limit);
});

test.each([
  ['gomocup', 'pbrain-gridgames', 'START 15\r\nEND\r\n', 'OK\n'],
  ['nboard', 'gridgames-nboard', 'nboard 2\n', 'set myname gridgames\n'],
])("%s's launcher runs with no arguments and no PATH", (protocol, name, input, answer) => {
  const folder = scratch()("Ann's engines");
  const args = ['engine', protocol, '--launcher', folder];
  expect(run(args).stdout).toBe(`${folder}/${name}\n`);
  expect(spawnSync(`${folder}/${name}`, { input, env: { PATH: '' }, encoding: 'utf8' }).stdout).toBe(answer);
  expect(run(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(/exists already/) });
});
