import { cellsOf, type PieceType, type TetrisState } from '@gridgames/tetris';
import type { Hint } from '@gridgames/tetris/session';
import { DEFAULT_COLORS } from '@gridgames/tetris/svg';
import { useEffect, useEffectEvent, useRef } from 'react';
import { drawWell } from './draw';

export function Well({ state, hint }: { state: TetrisState; hint: Hint | null }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const redraw = useEffectEvent(() => canvas.current && drawWell(canvas.current, state, hint?.tiles));
  useEffect(() => drawWell(canvas.current!, state, hint?.tiles), [state, hint]);
  useEffect(() => {
    const observer = new ResizeObserver(() => redraw());
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  const columns = state.piece ? cellsOf(state.piece).map(({ x }) => x + 1) : [];
  const piece = `${state.piece?.type} piece in columns ${Math.min(...columns)} to ${Math.max(...columns)}`;
  return <canvas ref={canvas} role="img" aria-label={`Well: ${state.piece ? piece : 'no piece'}`} />;
}

export function Preview({ type }: { type: PieceType }) {
  const cells = cellsOf({ type, orientation: 'north', x: 0, y: 0 });
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = middle(cells.map(({ x }) => x)) - 2;
  const top = middle(cells.map(({ y }) => -y)) - 1;
  return (
    <svg viewBox={`${left} ${top} 4 2`} role="img" aria-label={`${type} piece`} fill={DEFAULT_COLORS[type]}>
      {cells.map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x + 0.04} y={0.04 - y} width="0.92" height="0.92" rx="0.15" />
      ))}
    </svg>
  );
}
