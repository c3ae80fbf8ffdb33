// Usage: tsx bench/accuracy.ts [--sample N] [--first N] FILE...
// Checks the solver against published scores: the first problems of an OBF file, or evenly spaced games of a .wtb file.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { type GameRecord, type Problem, readObf, readWthor } from '@gridgames/othello/formats';
import { cpuSeconds } from '@gridgames/tooling/measure';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: 'string', default: '10' }, first: { type: 'string', default: 'Infinity' } },
});
const engine = createEngine({ worker: false });

async function hasBestMove({ position, scores }: Problem): Promise<boolean> {
  const { move, score } = await engine.solve(position);
  return score === Math.max(...scores.values()) && score === scores.get(move);
}

const playsOn = ({ position, tags }: GameRecord) =>
  position.grid.count(null) < Number(tags.theoreticalEmpties);

async function hasTheoreticalScore({ position, tags }: GameRecord): Promise<boolean> {
  let game = Othello.create();
  for (const move of position.moves()) {
    if (game.grid.count(null) > Number(tags.theoreticalEmpties)) game = game.play(move);
  }
  const { score } = await engine.solve(game);
  return 32 + (game.turn === 1 ? score : -score) / 2 === Number(tags.theoreticalScore);
}

async function check<T>(file: string, cases: readonly T[], agrees: (item: T) => Promise<boolean>) {
  const start = cpuSeconds();
  let agreed = 0;
  for (const item of cases) agreed += Number(await agrees(item));
  console.log(`${file}: ${agreed} of ${cases.length} agree, in ${(cpuSeconds() - start).toFixed(1)} s`);
  if (agreed < cases.length) process.exitCode = 1;
}

for (const file of positionals) {
  if (/\.wtb$/i.test(file)) {
    const games = [...readWthor(readFileSync(file))].filter(playsOn);
    const count = Math.min(Number(values.sample), games.length);
    const sample = Array.from(
      { length: count },
      (_, index) => games[Math.floor((index * games.length) / count)]!,
    );
    await check(file, sample, hasTheoreticalScore);
  } else {
    await check(file, [...readObf(readFileSync(file, 'utf8'))].slice(0, Number(values.first)), hasBestMove);
  }
}
