import { Othello } from '@gridgames/othello';
import type { BoardGame } from './board-game';
import { othelloFormats } from './othello-formats';

export const othello: BoardGame<Othello> = {
  name: 'othello',
  aliases: ['reversi'],
  title: 'Othello',
  summary: 'Outflank discs to turn them to your colour',
  examples: ['--players Ann,Ben --size 6', '--from f5d6c3'],
  rules: Othello,
  flags: { '--size <n>': 'squares along a side, even, from 4 to 16 (default: 8)' },
  loadEngine: () => import('@gridgames/othello/engine'),
  positionExamples: ['--file games.ggf --json', '--file WTH_2025.wtb --empties 16'],
  formats: othelloFormats,
  looks: [
    [
      { name: 'black', symbol: 'X', shape: 'disc', color: 16 },
      { name: 'white', symbol: 'O', shape: 'ring', color: 231 },
    ],
  ],
  looksFollowSeats: true,
  aim: 'square',
  surface: { color: { plain: 28, marked: 34 } },
  showsLegalMoves: true,
  randomBotDelayMs: 2000,
  goal: () => 'finish with more discs',
  diagram: (position, tokens) => position.toString(tokens),
  tally: (position) => position.discs,
  finalScore: (position) => position.finalScore,
};
