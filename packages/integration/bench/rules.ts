import { execFileSync } from 'node:child_process';
import { ConnectFour } from '@gridgames/connect-four';
import { createRandom, type Position } from '@gridgames/core';
import { mctsBot } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';
import { TicTacToe } from '@gridgames/tictactoe';
import { rate } from '@gridgames/tooling/measure';
import { boardgameIoRate } from './boardgame-io';

const SIMULATIONS_A_MOVE = 10_000;
const GAMES_A_BATCH = 1000;

async function measure<P extends Position<P>>(start: P) {
  const random = createRandom(1);
  const bot = mctsBot({ iterations: SIMULATIONS_A_MOVE });
  const games = await rate(() => {
    for (let game = 0; game < GAMES_A_BATCH; game++) {
      for (let position = start; !position.outcome; )
        position = position.play(random.pick(position.legalMoves()));
    }
    return GAMES_A_BATCH;
  });
  const simulations = await rate(() => bot(start, { random }).then(() => SIMULATIONS_A_MOVE));
  return { games, simulations };
}

/** `program GAME SIMULATIONS` prints OpenSpiel's random games and MCTS simulations a CPU second. */
function openSpielRates(program: string, game: string) {
  const output = execFileSync(program, [game, `${SIMULATIONS_A_MOVE}`], { encoding: 'utf8' });
  const [games, simulations] = output.trim().split(/\s+/).map(Number);
  return { games: games!, simulations: simulations! };
}

const ratio = (ours: number, theirs: number) => `${(ours / theirs).toFixed(1)}x ${Math.round(theirs)}`;

/** Random games and MCTS simulations a CPU second, from the start position, through the public API. */
export async function benchRules(peers: { openSpiel?: string; boardgameIo?: string }): Promise<void> {
  const contests = [
    {
      name: 'connect_four',
      ours: () => measure(ConnectFour.create()),
      rules: { rows: 6, cols: 7, connect: 4, gravity: true },
    },
    { name: 'othello', ours: () => measure(Othello.create()) },
    {
      name: 'tic_tac_toe',
      ours: () => measure(TicTacToe.create()),
      rules: { rows: 3, cols: 3, connect: 3, gravity: false },
    },
  ];
  const table: Record<string, object> = {};
  for (const { name, ours, rules } of contests) {
    const { games, simulations } = await ours();
    const openSpiel = peers.openSpiel && openSpielRates(peers.openSpiel, name);
    const boardgameIo = peers.boardgameIo && rules && (await boardgameIoRate(peers.boardgameIo, rules));
    table[name] = {
      'games/s': Math.round(games),
      ...(openSpiel && { 'OpenSpiel games': ratio(games, openSpiel.games) }),
      'simulations/s': Math.round(simulations),
      ...(openSpiel && { 'OpenSpiel MCTS': ratio(simulations, openSpiel.simulations) }),
      ...(boardgameIo && { 'boardgame.io MCTS': ratio(simulations, boardgameIo) }),
    };
  }
  console.table(table);
}
