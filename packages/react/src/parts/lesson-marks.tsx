import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { defaultColors } from '@gridgames/core/svg';

export interface LessonMark {
  readonly move: unknown;
  readonly kind: 'played' | 'better';
}

const SIGNS = { played: '?', better: '!' };

/** A board's props for the move that was played and a better one. They differ in their signs, and not only in colour. */
export function lessonMarks(game: GameDefinition, marks: readonly LessonMark[]) {
  const { forbidden, mark } = defaultColors(game);
  const colors = {
    played: `var(--gridgames-forbidden, ${forbidden})`,
    better: `var(--gridgames-mark, ${mark})`,
  };
  return {
    marks: marks.map(({ move, kind }) => [move, colors[kind]] as const),
    labels: marks.map(({ move, kind }) => [move, SIGNS[kind]] as const),
  };
}

/** What those signs mean. An answer that stands alone needs no key. */
export function LessonLegend({ position, marks }: { position: AnyPosition; marks: readonly LessonMark[] }) {
  if (!marks.some(({ kind }) => kind === 'played')) return null;
  return (
    <p className="gridgames-legend">
      {marks.map(({ move, kind }) => (
        <span key={kind}>
          <b aria-hidden="true">{SIGNS[kind]}</b> {kind === 'played' ? 'Played' : 'Better'}:{' '}
          {position.formatMove(move)}{' '}
        </span>
      ))}
    </p>
  );
}
