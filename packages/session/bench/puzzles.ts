// How long a puzzle takes to be ready, in CPU time, with a new engine and worker each time.
import { connectFour } from '@gridgames/connect-four/definition';
import type { GameDefinition } from '@gridgames/core';
import { othello } from '@gridgames/othello/definition';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';
import { DIFFICULTIES, startPuzzles } from '../src';

const SEEDS = Number(process.argv[2] ?? 10);
const GAMES: GameDefinition[] = [connectFour, ticTacToe, gomoku, renju, othello];

for (const game of GAMES) {
  const times: number[] = [];
  let asAsked = 0;
  for (const { value: difficulty, label } of DIFFICULTIES) {
    for (let seed = 0; seed < SEEDS; seed++) {
      const before = process.cpuUsage();
      const trainer = startPuzzles(game, { difficulty, seed });
      await trainer.idle();
      const { user, system } = process.cpuUsage(before);
      if (trainer.state.status !== 'trying') throw new Error(trainer.state.messages.join(' '));
      times.push(Math.round((user + system) / 1000));
      asAsked += Number(trainer.state.title.startsWith(label));
      trainer.dispose();
    }
  }
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
  console.log(
    `${game.title}: median ${at(0.5)} ms, 90% within ${at(0.9)} ms, at most ${at(1)} ms; ${asAsked} of ${times.length} at the difficulty asked for`,
  );
}
