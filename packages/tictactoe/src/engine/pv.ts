import type { Kernel } from './kernel';

const MAX_LINE_PLIES = 40;

function follow(kernel: Kernel, first: number, choose: (ply: number) => number | undefined): number[] {
  const line = [first];
  while (line.length < MAX_LINE_PLIES && !kernel.endsGame(line.at(-1)!)) {
    kernel.play(line.at(-1)!);
    const next = choose(line.length);
    if (next === undefined) break;
    line.push(next);
  }
  kernel.returnToRoot();
  return line;
}

/** The play that the selective search expects after a move, that move included. */
export function expectedLine(kernel: Kernel, move: number): number[] {
  return follow(kernel, move, () => kernel.expectedMove());
}

/** Perfect play after a move with this exact value. */
export function perfectLine(kernel: Kernel, move: number, value: number): number[] {
  return follow(kernel, move, (ply) =>
    kernel.moves().find((next) => kernel.reaches(next, ply % 2 ? -value : value)),
  );
}
