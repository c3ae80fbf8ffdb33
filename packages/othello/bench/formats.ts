// How fast WTHOR files are read with every move checked, and whether memory grows with their length.
// Usage: formats.ts [FILE.wtb]. Without a file, it makes one of seeded random games.
import { readFileSync } from 'node:fs';
import { createRandom, Othello } from '@gridgames/othello';
import { readWthor } from '@gridgames/othello/formats';
import { rate } from '@gridgames/tooling/measure';

const HEADER = 16;
const RECORD = 68;
const FIRST_MOVE = 8;

function randomRecords(count: number): Buffer {
  const random = createRandom(1);
  const records = Buffer.alloc(count * RECORD);
  for (let index = 0; index < count; index++) {
    let at = index * RECORD + FIRST_MOVE;
    for (let game = Othello.create(); !game.outcome; ) {
      const move = random.pick(game.legalMoves());
      if (move !== 'pass') records[at++] = 10 * (move >> 3) + (move & 7) + 11;
      game = game.play(move);
    }
  }
  return records;
}

function fileOf(records: Buffer, copies: number): Buffer {
  const header = Buffer.alloc(HEADER);
  header.writeUInt32LE((records.length / RECORD) * copies, 4);
  return Buffer.concat([header, ...Array(copies).fill(records)]);
}

/** The heap that is still in use at a file's last game. */
function heldKb(file: Buffer): number {
  let left = (file.length - HEADER) / RECORD;
  for (const _ of readWthor(file)) {
    if (--left > 0) continue;
    globalThis.gc!();
    return Math.round(process.memoryUsage().heapUsed / 1024);
  }
  return 0;
}

const [path] = process.argv.slice(2);
const records = path ? readFileSync(path).subarray(HEADER) : randomRecords(5000);
const file = fileOf(records, 1);
const games = await rate(() => {
  let count = 0;
  for (const _ of readWthor(file)) count++;
  return count;
});
console.log(`WTHOR: ${Math.round(games)} games a second.`);
console.log(
  `Heap in use: ${heldKb(file)} kB, and ${heldKb(fileOf(records, 10))} kB for ten times the games.`,
);
