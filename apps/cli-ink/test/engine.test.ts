import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, objects, run } from './app';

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
