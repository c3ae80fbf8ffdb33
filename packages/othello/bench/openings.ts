// Usage: tsx bench/openings.ts FILE.wtb [--games N] [--nodes N]
// How far the book follows the file's games; what it gains in a match from their first four moves; and how the
// explorer copes with 130,000 games, made by reading the file again and again.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { reportMatch } from '@gridgames/engine-kit/bench';
import { createRandom, Othello } from '@gridgames/othello';
import { type Bot, type BotContext, createEngine } from '@gridgames/othello/engine';
import { readWthor } from '@gridgames/othello/formats';
import { createExplorer } from '@gridgames/othello/openings';
import { cpuSeconds } from '@gridgames/tooling/measure';

const EXPLORED_GAMES = 130_000;
const OPENING_PLIES = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '400' }, nodes: { type: 'string', default: '4000' } },
});
if (!positionals[0]) throw new Error('Give a WTHOR file.');
const file = readFileSync(positionals[0]);

const before = cpuSeconds();
const explorer = createExplorer([]);
while (explorer.games < EXPLORED_GAMES) for (const record of readWthor(file)) explorer.add(record);
const loaded = cpuSeconds();
explorer.moves(Othello.fromNotation('f5d6c3d3c4'));
console.log(
  `The explorer read ${explorer.games} games in ${(loaded - before).toFixed(1)} s and ` +
    `${Math.round(process.resourceUsage().maxRSS / 1000)} MB, and answered in ${Math.round(1000 * (cpuSeconds() - loaded))} ms.`,
);

const games = [...readWthor(file)].map(({ position }) => position.moves());
const withBook = createEngine({ worker: false });
let plies = 0;
for (const moves of games) {
  let game = Othello.create();
  for (const move of moves) {
    if ((await withBook.search(game, { timeMs: 0 })).nodes > 0) break;
    game = game.play(move);
    plies++;
  }
}
console.log(`The book answers the first ${(plies / games.length).toFixed(1)} plies of a game, on average.`);

const nodes = Number(values.nodes);
function botOf(book: boolean): Bot<Othello> {
  const engine = createEngine({ worker: false, book });
  return async (game, context) => {
    const { random } = context as Required<BotContext>;
    // Players start alike, so with a fixed limit the match would be a few games over and over.
    const limit = Math.ceil(nodes * (0.25 + 1.5 * random.next()));
    return random.pick(await engine.bestMoves(game, { nodes: limit })).move;
  };
}
const random = createRandom('openings');
const start = Array.from({ length: Math.ceil(Number(values.games) / 2) }, () =>
  random
    .pick(games)
    .slice(0, OPENING_PLIES)
    .reduce((game, move) => game.play(move), Othello.create()),
);
await reportMatch(`With the book against without, at about ${nodes} nodes`, {
  start,
  a: botOf(true),
  b: botOf(false),
  games: Number(values.games),
});
