import { cellsOf, type Lock, MODES, type Mode, type PieceType, type TetrisState } from '@gridgames/tetris';
import { useEffect, useRef } from 'react';
import { Button, Choice } from '../controls';
import { COLORS, drawWell } from './draw';
import { Pad } from './pad';
import { useTetris } from './use-tetris';
import './tetris.css';

const AIMS: Record<Mode, string> = {
  marathon: 'Clear 150 lines as the pace rises.',
  sprint: 'Clear 40 lines against the clock.',
  ultra: 'Score all you can in two minutes.',
  endless: 'Last as long as you can.',
  cheese: 'Dig through 18 rows of garbage.',
};
const CURTAINS = {
  ready: { title: 'Ready?', button: 'Start' },
  paused: { title: 'Paused', button: 'Resume' },
  finished: { title: 'Finished!', button: 'Play again' },
  'topped-out': { title: 'Game over', button: 'Play again' },
};
const KEYS = { Move: '← →', 'Soft drop': '↓', 'Hard drop': 'Space', Turn: 'Z X ↑', Hold: 'C', Pause: 'P' };

const formatTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function describeLock(lock: Lock | null): string {
  if (!lock?.points) return '';
  const spin = { none: '', mini: 'Mini T-spin', full: 'T-spin' }[lock.spin];
  const clear = lock.perfect
    ? 'All clear'
    : ['', 'Single', 'Double', 'Triple', 'Tetris'][lock.cleared.length];
  return `${spin} ${clear} +${lock.points}`.trim();
}

export function TetrisScreen() {
  const { game, state, phase, seconds, reset, pause, run } = useTetris();
  const { mode } = game.options;
  const { timeMs: timeLimitMs } = game.goal;
  const isOver = state.status !== 'playing';
  const curtain = phase === 'running' ? null : CURTAINS[phase];
  const figures = {
    Score: state.score.toLocaleString('en'),
    Lines: state.lines,
    Level: state.level,
    Time: formatTime(timeLimitMs === null ? seconds : timeLimitMs / 1000 - seconds),
  };

  return (
    <div className="screen tetris-screen">
      <div className="field">
        <div className="rail">
          <h2>Hold</h2>
          <div className={state.canHold ? 'tray' : 'tray spent'}>
            {state.hold && <Preview type={state.hold} />}
          </div>
          <dl>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
        <div className="well">
          <Well state={state} />
          <div className={curtain ? 'curtain' : 'callout'}>
            <p role="status">{curtain?.title ?? describeLock(state.lastLock)}</p>
            {curtain && (
              <>
                <p>{isOver ? `${figures.Score} points, ${state.lines} lines` : AIMS[mode]}</p>
                <Button isPrimary onClick={isOver ? () => reset(mode, 'running') : run}>
                  {curtain.button}
                </Button>
              </>
            )}
          </div>
        </div>
        <div className="rail">
          <h2>Next</h2>
          <div className="tray">
            {state.next.map((type, index) => (
              <Preview key={index} type={type} />
            ))}
          </div>
          <Button onClick={pause} isEnabled={!curtain}>
            Pause
          </Button>
        </div>
      </div>

      <Pad game={game} isEnabled={!curtain} />

      <div className="panel card">
        <Choice legend="Mode" options={MODES} value={mode} onChange={(mode) => reset(mode, 'ready')} />
        <Button onClick={() => reset(mode, 'ready')}>New game</Button>
        <dl className="keys">
          {Object.entries(KEYS).map(([name, keys]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}

function Well({ state }: { state: TetrisState }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawWell(canvas.current!, state), [state]);

  const columns = state.piece ? cellsOf(state.piece).map(({ x }) => x + 1) : [];
  const piece = `${state.piece?.type} piece in columns ${Math.min(...columns)} to ${Math.max(...columns)}`;
  return <canvas ref={canvas} role="img" aria-label={`Well: ${state.piece ? piece : 'no piece'}`} />;
}

function Preview({ type }: { type: PieceType }) {
  const cells = cellsOf({ type, orientation: 'north', x: 0, y: 0 });
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values) + 1) / 2;
  const left = middle(cells.map(({ x }) => x)) - 2;
  const top = middle(cells.map(({ y }) => -y)) - 1;
  return (
    <svg viewBox={`${left} ${top} 4 2`} role="img" aria-label={`${type} piece`} fill={COLORS[type]}>
      {cells.map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x + 0.04} y={0.04 - y} width="0.92" height="0.92" rx="0.15" />
      ))}
    </svg>
  );
}
