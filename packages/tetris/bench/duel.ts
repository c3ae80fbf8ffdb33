// Usage: pnpm bench:duel [--seed FIRST] [--games N] [--nodes N] [--log FILE] -- PROGRAM [ARGUMENT...]
// Duels against a bot of the Tetris Bot Protocol, a piece each in turn, on the same pieces. The peer sets its own
// thinking time; both sides' CPU time is measured, the peer's from Linux's /proc. With a log, a run goes on from it.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startProgram } from '@gridgames/engine-kit/bench';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  linkGames,
  Tetris,
  type TetrisState,
  versusResult,
} from '@gridgames/tetris';
import { actionsFor, createBot, type Placement } from '@gridgames/tetris/engine';
import { cpuMsOf, cpuSeconds } from '@gridgames/tooling/measure';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '60' },
    nodes: { type: 'string', default: '700000' },
    log: { type: 'string' },
  },
});
/** A duel that lasts this many pieces each is a draw. */
const MAX_PIECES = 1000;

const bot = createBot({ nodes: Number(values.nodes), worker: false });
const peer = startProgram(positionals);
const replies = (peer.lines as AsyncIterable<string>)[Symbol.asyncIterator]();
const send = (message: object) => peer.send(JSON.stringify(message));

async function receive(type: string) {
  const message = JSON.parse((await replies.next()).value);
  assert.equal(message.type, type);
  return message;
}

function sendStart({ board, piece, next, hold, bag, combo, backToBack }: TetrisState): void {
  send({
    type: 'start',
    board: Array.from({ length: BOARD_HEIGHT }, (_, y) =>
      Array.from({ length: BOARD_WIDTH }, (_, x) => board.at(x, y)),
    ),
    queue: [piece!.type, ...next],
    hold,
    combo,
    back_to_back: backToBack,
    randomizer: { type: 'seven_bag', bag_state: bag },
  });
}

/** Returns false if the peer has no move that the game allows. */
async function playPeer(game: Tetris): Promise<boolean> {
  const before = game.state;
  // The protocol has no word for waiting garbage. A peer that can use it reads this field.
  send({ type: 'suggest', incoming: before.pendingGarbage });
  const [move] = (await receive('suggestion')).moves;
  // Where a peer's idea of a spin differs from ours, it still gets its cells.
  const spins: Placement['spin'][] = [move?.spin, 'full', 'mini', 'none'];
  const actions =
    move && spins.map((spin) => actionsFor(before, { piece: move.location, spin })).find(Boolean);
  if (!actions) return false;
  for (const action of actions) game.tap(action);
  const after = game.state;
  if (!after.piece) return true;
  send({ type: 'play', move });
  for (const piece of after.next.slice(after.hold && !before.hold ? -2 : -1))
    send({ type: 'new_piece', piece });
  if (before.pendingGarbage > 0 && after.combo === 0) {
    send({ type: 'stop' });
    sendStart(after);
  }
  return true;
}

async function duel(seed: number) {
  const ours = Tetris.create({ seed, mode: 'endless' });
  const theirs = Tetris.create(ours.options);
  linkGames(ours, theirs);
  send({ type: 'rules', randomizer: 'seven_bag' });
  await receive('ready');
  sendStart(theirs.state);
  const peerStart = cpuMsOf(peer.pid);
  let ourMs = 0;
  let gaveUp = false;
  for (let turn = seed % 2; turn < 2 * MAX_PIECES && !gaveUp && !versusResult(ours, theirs); turn++) {
    if (turn % 2 === 1) {
      gaveUp = !(await playPeer(theirs));
      continue;
    }
    const start = cpuSeconds();
    for (const action of (await bot(ours.state)).actions) ours.tap(action);
    ourMs += 1000 * (cpuSeconds() - start);
  }
  send({ type: 'stop' });
  const side = ({ state }: Tetris, ms: number) => ({
    pieces: state.piecesPlaced,
    attack: state.attack,
    height: state.board.height,
    ms: Math.round(ms),
  });
  const result = gaveUp ? 'win' : (versusResult(ours, theirs) ?? 'draw');
  return {
    seed,
    result,
    gaveUp,
    ours: side(ours, ourMs),
    theirs: side(theirs, cpuMsOf(peer.pid) - peerStart),
  };
}

const logged =
  values.log && existsSync(values.log) ? readFileSync(values.log, 'utf8').trim().split('\n') : [];
const duels: Awaited<ReturnType<typeof duel>>[] = logged.map((line) => JSON.parse(line));
await receive('info');
while (duels.length < Number(values.games)) {
  duels.push(await duel(Number(values.seed) + duels.length));
  const line = JSON.stringify(duels.at(-1));
  console.log(line);
  if (values.log) appendFileSync(values.log, `${line}\n`);
}
peer.stop();

const count = (result: string) => duels.filter((each) => each.result === result).length;
console.log(`${count('win')} won, ${count('draw')} drawn, ${count('loss')} lost`);
for (const name of ['ours', 'theirs'] as const) {
  const total = (field: 'pieces' | 'attack' | 'ms') =>
    duels.reduce((sum, each) => sum + each[name][field], 0);
  const [ms, attack] = [total('ms') / total('pieces'), total('attack') / total('pieces')];
  console.log(`  ${name}: ${ms.toFixed(0)} ms and ${attack.toFixed(2)} rows a piece`);
}
