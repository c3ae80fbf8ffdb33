import { ConnectFour, type ConnectFourOptions } from '@gridgames/connect-four';
import type { BoardGame } from './board-game';
import { lineGoal } from './line-goal';

/** Pascal Pons' files have "POSITION SCORE". That needs columns of one digit, or it could not be told from two moves. */
function readLine(line: string, options: ConnectFourOptions): ConnectFour {
  const fields = line.match(/[^\s,;]+/g) ?? [];
  const hasScore = options.cols! <= 9 && fields.length === 2 && /^[-+]?\d+$/.test(fields[1]!);
  return ConnectFour.fromNotation(hasScore ? fields[0]! : fields.join(' '), options);
}

export const connectFour: BoardGame<ConnectFour> = {
  name: 'connect-four',
  aliases: ['connect4', 'connectfour'],
  title: 'Connect Four',
  summary: 'Drop discs to make four in a row',
  examples: ['--players Ann,Ben --color green --wins 3', '--rows 8 --cols 10 --connect 5'],
  rules: ConnectFour,
  flags: {
    '--rows <n>': 'rows, up to 32 (default: 6)',
    '--cols <n>': 'columns, up to 32 (default: 7)',
    '--connect <n>': 'how many in a row win (default: 4)',
  },
  loadEngine: () => import('@gridgames/connect-four/engine'),
  positionExamples: ['4453', '--json < positions.txt'],
  formats: { readLine },
  looks: [
    [
      { name: 'red', symbol: 'R', shape: 'disc', color: 203 },
      { name: 'yellow', symbol: 'Y', shape: 'ring', color: 220 },
    ],
    [
      { name: 'green', symbol: 'G', shape: 'disc', color: 77 },
      { name: 'blue', symbol: 'B', shape: 'ring', color: 81 },
    ],
  ],
  aim: 'column',
  surface: { color: { plain: 18, marked: 26 } },
  goal: ({ options }) => lineGoal(options),
  diagram(position, tokens) {
    const { cols } = position.options;
    const numbers = Array.from({ length: cols }, (_, col) => position.formatMove(col)).join(' ');
    return `${numbers}\n${position.toString(tokens)}`.replace(/\S+/g, (cell) =>
      cell.padStart(String(cols).length),
    );
  },
};
