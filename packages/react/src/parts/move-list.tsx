import type { AnyPosition, GameHistory, Mark } from '@gridgames/core';
import { type ListedMove, moveList } from '@gridgames/session';
import { type CSSProperties, Fragment, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Styles } from './styles';

/** The props of {@link MoveList}. */
export interface MoveListProps {
  /** The tree of moves, at the place on show. */
  readonly history: GameHistory<AnyPosition>;
  /** Called with the moves that lead to the one that is chosen, as `session.goTo` takes them. */
  onSelect(path: readonly unknown[]): unknown;
}

const VERDICTS: Partial<Record<Mark, string>> = {
  '??': 'blunder',
  '?': 'inaccuracy',
  '?!': 'inaccuracy',
  '!': 'best',
  '!!': 'best',
};
/** Deeper variations would leave no room for their moves. */
const MAX_INDENT = 6;

/** Runs of moves that follow each other in one line. */
function runsOf(entries: readonly ListedMove[]): ListedMove[][] {
  const runs: ListedMove[][] = [];
  for (const entry of entries) {
    if (entry.startsLine || runs.at(-1)?.[0]?.depth !== entry.depth) runs.push([]);
    runs.at(-1)!.push(entry);
  }
  return runs;
}

/** A game's moves in two columns, with its variations and comments between them. It is one stop for Tab. */
export function MoveList({ history, onSelect }: MoveListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const entries = useMemo(() => moveList(history), [history]);
  const current = entries.find(({ isCurrent }) => isCurrent) ?? entries[0];

  useEffect(() => {
    const box = list.current!;
    const button = box.querySelector<HTMLElement>('[tabindex="0"]');
    if (!button) return;
    // Not scrollIntoView, which would scroll the board off a phone's screen.
    const [top, bottom] = [button.offsetTop, button.offsetTop + button.offsetHeight];
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
      box.scrollTop = top - box.clientHeight / 2;
    if (box.contains(document.activeElement)) button.focus({ preventScroll: true });
  }, [history]);

  const move = (entry: ListedMove) => (
    <Fragment key={entry.number}>
      <button
        type="button"
        aria-current={entry.isCurrent}
        tabIndex={entry === current ? 0 : -1}
        data-verdict={entry.mark ? VERDICTS[entry.mark] : undefined}
        style={entry.depth === 0 ? { gridColumn: 2 - (entry.number % 2) } : undefined}
        onClick={() => onSelect(entry.path)}
      >
        <small>{entry.number}.</small> {entry.text}
        {entry.mark}
      </button>
      {entry.comment && <p>{entry.comment}</p>}
    </Fragment>
  );
  const indent = (depth: number): CSSProperties => ({
    marginInlineStart: `${Math.min(depth, MAX_INDENT) * 0.7}em`,
  });

  const { comment } = history.goTo(0);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div className="gridgames-moves" role="group" aria-label="Moves" ref={list}>
      <Styles />
      {comment && <p>{comment}</p>}
      {runsOf(entries).map((run) => {
        const { depth, path } = run[0]!;
        if (depth === 0) return <Fragment key={path.join()}>{run.map(move)}</Fragment>;
        return (
          <div key={path.join()} style={indent(depth)}>
            {run.map(move)}
          </div>
        );
      })}
    </div>
  );
}
