import type { Mode } from '@gridgames/tetris';
import { type Choice, choose, type Dialogue } from '../dialogue';

export const MODE_CHOICES: readonly Choice<Mode>[] = [
  { value: 'marathon', label: 'Marathon', about: 'Clear 150 lines as the pace rises' },
  { value: 'sprint', label: 'Sprint', about: 'Clear 40 lines as fast as you can' },
  { value: 'ultra', label: 'Ultra', about: 'Score all you can in two minutes' },
  { value: 'endless', label: 'Endless', about: 'Last as long as you can' },
];

export function askMode(): Dialogue<Mode> {
  return choose('Which mode?', MODE_CHOICES);
}
