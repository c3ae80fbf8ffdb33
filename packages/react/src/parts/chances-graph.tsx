import type { Piece } from '@gridgames/core';
import type { ReactNode } from 'react';
import { Styles } from './styles';

/** The props of {@link ChancesGraph}. */
export interface ChancesGraphProps {
  /** Player 1's expected points, from 0 to 1, at the start and after each move. */
  readonly chances: readonly number[];
  /** How many moves the game has, while `chances` is still filling in. */
  readonly length?: number;
  /** Player 1's and player 2's, whose colours the graph takes. */
  readonly pieces: readonly [Piece, Piece];
  /** Moves to put a dot on, by their numbers from 1. */
  readonly mistakes?: readonly { readonly number: number; readonly verdict: string }[];
  /** How many moves have been played in the position on show. */
  readonly index: number;
  /** Called with the number of moves that is chosen by pointer or by key. */
  onSelect(index: number): unknown;
}

/** Each player's winning chances through a game: player 1's from below, and player 2's from above. It is a slider too. */
export function ChancesGraph(props: ChancesGraphProps): ReactNode {
  const { chances, length = chances.length - 1, pieces, mistakes = [], index, onSelect } = props;
  const x = (moves: number) => (100 * moves) / Math.max(1, length);
  // A margin keeps the dot of a certain result inside.
  const y = (chance: number) => 94 - 88 * chance;
  const curve = chances.map((chance, moves) => `${x(moves).toFixed(2)},${y(chance).toFixed(2)}`).join(' ');
  const area = (edge: number) => `0,${edge} ${curve} ${x(chances.length - 1)},${edge}`;
  const chance = chances[index];
  const odds = chance === undefined ? '' : `: ${pieces[0].name} ${Math.round(100 * chance)}%`;
  return (
    <div className="gridgames-graph">
      <Styles />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {chances.length > 1 && (
          <>
            <polygon points={area(100)} fill={pieces[0].color} />
            <polygon points={area(0)} fill={pieces[1].color} />
            <polyline points={curve} />
          </>
        )}
        <path d="M0 50H100" strokeDasharray="3 3" />
        <path d={`M${x(index)} 0V100`} data-cursor="" />
      </svg>
      {mistakes.map(({ number, verdict }) => (
        <i
          key={number}
          data-verdict={verdict}
          style={{ left: `${x(number)}%`, top: `${y(chances[number] ?? 0.5)}%` }}
        />
      ))}
      <input
        type="range"
        aria-label="Winning chances"
        aria-valuetext={`Move ${index}${odds}`}
        max={length}
        value={index}
        onChange={(event) => onSelect(event.target.valueAsNumber)}
      />
    </div>
  );
}
