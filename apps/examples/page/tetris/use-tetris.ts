import { type Action, type Mode, Tetris } from '@gridgames/tetris';
import { useEffect, useState, useSyncExternalStore } from 'react';

const ACTION_OF_KEY: Record<string, Action> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowdown: 'soft-drop',
  ' ': 'hard-drop',
  arrowup: 'rotate-cw',
  x: 'rotate-cw',
  z: 'rotate-ccw',
  c: 'hold',
};
const PAUSE_KEYS = ['p', 'escape'];
/** A longer gap between frames is the machine stalling, which should not cost the player a piece. */
const LONGEST_FRAME_MS = 250;

const newGame = (mode: Mode) => Tetris.create({ mode, seed: Math.random() });

/** Gives a game its clock and its keyboard until the signal aborts. The game repeats held keys by itself. */
function drive(game: Tetris, signal: AbortSignal, onFrame: () => void): void {
  let then = performance.now();
  function catchUp(): void {
    const now = performance.now();
    game.advance(Math.min(now - then, LONGEST_FRAME_MS));
    then = now;
  }

  requestAnimationFrame(function frame() {
    if (signal.aborted) return;
    catchUp();
    onFrame();
    requestAnimationFrame(frame);
  });

  function onKey(event: KeyboardEvent): void {
    const action = ACTION_OF_KEY[event.key.toLowerCase()];
    if (!action || (event.type === 'keydown' && isShortcut(event))) return;
    event.preventDefault();
    catchUp();
    if (event.type === 'keydown') game.press(action);
    else game.release(action);
  }
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
  // A key that comes up during a pause is not seen.
  signal.addEventListener('abort', () => game.releaseAll());
}

const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

export function useTetris() {
  const [game, setGame] = useState(() => newGame('marathon'));
  const [clock, setClock] = useState<'ready' | 'running' | 'paused'>('ready');
  const [seconds, setSeconds] = useState(0);
  const state = useSyncExternalStore(game.subscribe, () => game.state);
  const phase = state.status === 'playing' ? clock : state.status;

  useEffect(() => {
    if (phase !== 'running') return;
    const controller = new AbortController();
    drive(game, controller.signal, () => setSeconds(Math.floor(game.timeMs / 1000)));
    return () => controller.abort();
  }, [game, phase]);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const pause = () => setClock((now) => (now === 'running' ? 'paused' : now));
    function onKeyDown(event: KeyboardEvent): void {
      if (!PAUSE_KEYS.includes(event.key.toLowerCase()) || event.repeat || isShortcut(event)) return;
      setClock((now) => (now === 'running' ? 'paused' : 'running'));
    }
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('blur', pause, { signal });
    document.addEventListener('visibilitychange', pause, { signal });
    // Going to another game ends this effect too.
    signal.addEventListener('abort', pause);
    return () => controller.abort();
  }, []);

  function reset(mode: Mode, clock: 'ready' | 'running'): void {
    setGame(newGame(mode));
    setSeconds(0);
    setClock(clock);
  }

  return {
    game,
    state,
    phase,
    seconds,
    reset,
    pause: () => setClock('paused'),
    run: () => setClock('running'),
  };
}
