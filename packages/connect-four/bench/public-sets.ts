import { readFileSync } from 'node:fs';
import { ConnectFour } from '@gridgames/connect-four';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';

/** Pascal Pons' six sets of 1,000 positions, from the easiest to the hardest. */
export const SETS = ['L3_R1', 'L2_R1', 'L2_R2', 'L1_R1', 'L1_R2', 'L1_R3'] as const;

export interface Case {
  readonly moves: string;
  readonly game: ConnectFour;
  readonly score: number;
}

export function readSet(name: string, count = Infinity): Case[] {
  return readFileSync(publicData('connect-four', `Test_${name}`), 'utf8')
    .trim()
    .split('\n')
    .slice(0, count)
    .map((line) => {
      const [moves, score] = line.split(' ') as [string, string];
      return { moves, game: ConnectFour.fromNotation(moves), score: Number(score) };
    });
}

export function exitWithoutSets(code: number): void {
  if (hasPublicData) return;
  console.log(
    "Skipped: set GRIDGAMES_DATA to a folder with Pascal Pons' sets, as connect-four/Test_L3_R1 and so on.",
  );
  process.exit(code);
}
