import type { Mode, TetrisOptions } from '@gridgames/tetris';
import { type Choice, choose, type Dialogue } from './dialogue';

/** What to play, and to play again on a restart. */
export interface TetrisPlan {
  readonly options: TetrisOptions;
  /** The computer plays alone, or on a second board. */
  readonly computer?: { readonly role: 'watch' | 'versus'; readonly speed: number };
}

export const MODE_CHOICES: readonly Choice<Mode>[] = [
  { value: 'marathon', label: 'Marathon', about: 'Clear 150 lines as the pace rises' },
  { value: 'sprint', label: 'Sprint', about: 'Clear 40 lines as fast as you can' },
  { value: 'ultra', label: 'Ultra', about: 'Score all you can in two minutes' },
  { value: 'endless', label: 'Endless', about: 'Last as long as you can' },
  { value: 'cheese', label: 'Cheese', about: 'Dig through 18 rows of garbage' },
];

/** In pieces a second. */
export const USUAL_SPEEDS = { watch: 3, versus: 1 } as const;

export const SPEED_RANGE = 'from 0.1 to 20';

export function isSpeed(value: unknown): value is number {
  return typeof value === 'number' && value >= 0.1 && value <= 20;
}

const SPEED_CHOICES = [
  { value: '0.5', label: 'Gentle', about: 'A piece every two seconds' },
  { value: '1', label: 'Steady', about: 'A piece a second' },
  { value: '2', label: 'Fast', about: 'Two pieces a second' },
  { value: '4', label: 'Fierce', about: 'Four pieces a second' },
];

export function* askTetrisPlan(): Dialogue<TetrisPlan> {
  const mode = yield* choose<Mode | 'versus' | 'watch'>('Which mode?', [
    ...MODE_CHOICES,
    { value: 'versus', label: 'Versus', about: 'Bury the computer in garbage before it buries you' },
    { value: 'watch', label: 'Watch', about: 'See how the computer plays' },
  ]);
  if (mode !== 'versus' && mode !== 'watch') return { options: { mode } };
  const speed =
    mode === 'watch'
      ? USUAL_SPEEDS.watch
      : Number(yield* choose('How fast should the computer play?', SPEED_CHOICES));
  return { options: { mode: 'endless' }, computer: { role: mode, speed } };
}
