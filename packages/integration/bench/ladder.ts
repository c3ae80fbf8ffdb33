// Each level against the one two below, and the ladder in Elo:
//   tsx bench/ladder.ts GAME [--games N] [--master-games N] [--from LEVEL] [--to LEVEL]
import { parseArgs } from 'node:util';
import { connectFour } from '@gridgames/connect-four/definition';
import { checkChoice, type GameDefinition } from '@gridgames/core';
import { LEVELS } from '@gridgames/core/bots';
import { reportMatch } from '@gridgames/engine-kit/bench';
import { othello } from '@gridgames/othello/definition';
import { gomoku } from '@gridgames/tictactoe/definition';
import { useCpuClock } from '@gridgames/tooling/measure';

/** Enough to vary the games, and few enough that an opening is seldom lost already. */
const OPENING_PLIES = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    // Its moves take up to a second.
    'master-games': { type: 'string' },
    from: { type: 'string', default: '3' },
    to: { type: 'string', default: '20' },
  },
});
const definitions: GameDefinition[] = [connectFour, othello, gomoku];
const ids = definitions.map(({ id }) => id);
const game = definitions[ids.indexOf(checkChoice('The game', positionals[0], ids))]!;
const { createBot, createEngine } = await game.loadEngine!();

useCpuClock();
const engine = createEngine({ worker: false });
const start = game.rules.create(game.presets);
const gaps: number[] = [];
for (let level = Number(values.from); level <= Number(values.to); level++) {
  const { elo } = await reportMatch(`${game.id}, ${level} against ${level - 2}`, {
    start,
    a: createBot(level, { engine }),
    b: createBot(level - 2, { engine }),
    games: Number((level === LEVELS.master && values['master-games']) || values.games),
    openingPlies: OPENING_PLIES,
  });
  gaps.push(elo);
}

// A gap spans two steps, so a step is half the mean of the gaps that span it.
let rating = 0;
for (let step = 0; step <= gaps.length; step++) {
  const spanning = gaps.slice(Math.max(0, step - 1), step + 1);
  rating += spanning.reduce((sum, gap) => sum + gap) / spanning.length / 2;
  console.log(`Level ${Number(values.from) - 1 + step}: ${Math.round(rating)}`);
}
