// Usage: tsx bench/strength.ts --openings FILE [--games N] [--depth N] -- PROGRAM [ARGUMENTS]
// Plays a program that speaks GTP. FILE has one transcript a line; each opening is played from both sides.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createRandom, Othello, type OthelloMove } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { Tally } from './tally';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    openings: { type: 'string' },
    games: { type: 'string', default: '200' },
    depth: { type: 'string', default: '4' },
  },
});
const [program, ...programArguments] = positionals;
if (!values.openings || !program) throw new Error('Give --openings FILE, and after -- the program to play.');

const peer = spawn(program, programArguments, { stdio: ['pipe', 'pipe', 'inherit'] });
const replies = createInterface(peer.stdout)[Symbol.asyncIterator]();
async function ask(command: string): Promise<string> {
  peer.stdin.write(`${command}\n`);
  for (;;) {
    const { value, done } = await replies.next();
    if (done || value.startsWith('?')) throw new Error(`${program} refused "${command}": ${value}`);
    if (value.startsWith('=')) return value.slice(1).trim();
  }
}

const engine = createEngine({ worker: false });
const depth = Number(values.depth);

async function playGame(opening: readonly OthelloMove[], ours: 1 | 2): Promise<number> {
  await ask('clear_board');
  let game = Othello.create();
  for (let ply = 0; !game.outcome; ply++) {
    const colour = game.turn === 1 ? 'black' : 'white';
    if (game.mustPass) {
      game = game.play('pass');
    } else if (ply < opening.length || game.turn === ours) {
      const move = opening[ply] ?? (await engine.search(game, { depth })).move;
      await ask(`play ${colour} ${game.formatMove(move)}`);
      game = game.play(move);
    } else {
      game = game.play(game.parseMove(await ask(`genmove ${colour}`)));
    }
  }
  return game.outcome.kind === 'draw' ? 0.5 : Number(game.outcome.winner === ours);
}

const unused = readFileSync(values.openings, 'utf8').trim().split('\n');
const random = createRandom('openings');
const tally = new Tally();
await ask('boardsize 8');
for (let games = 0; games < Number(values.games) && unused.length > 0; games += 2) {
  const opening = Othello.fromNotation(unused.splice(random.int(unused.length), 1)[0]!).moves();
  tally.add(await playGame(opening, 1));
  tally.add(await playGame(opening, 2));
}
console.log(`Depth ${depth} against ${positionals.join(' ')}: ${tally}`);
peer.stdin.end('quit\n');
