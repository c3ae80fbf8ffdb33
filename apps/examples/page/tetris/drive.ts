import type { Action } from '@gridgames/tetris';
import type { TetrisSession } from '@gridgames/tetris/session';
import { controlOf } from './keyboard';

/** A longer gap between frames is the machine stalling, which should not cost the player a piece. */
const MAX_FRAME_MS = 250;

/** Gives a game its clock and its keyboard until the signal aborts. The game repeats held keys by itself. */
export function drive(session: TetrisSession, signal: AbortSignal, onFrame: () => void): void {
  const { game } = session;
  /** By each key's place, since its letter may have changed with Alt, Shift or the layout by the time it comes up. */
  const held = new Map<string, Action>();
  let then = performance.now();

  function catchUp(): void {
    const now = performance.now();
    session.advance(Math.min(now - then, MAX_FRAME_MS));
    then = now;
  }

  requestAnimationFrame(function frame() {
    if (signal.aborted) return;
    catchUp();
    onFrame();
    requestAnimationFrame(frame);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlOf(event);
    if (!control || control === 'pause' || control === 'undo' || control === 'perfect-clear') return;
    event.preventDefault();
    if (event.repeat) return;
    catchUp();
    held.set(event.code, control);
    game.press(control);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS reports no release of a key while Command is down.
    if (event.key === 'Meta') game.releaseAll();
    const action = held.get(event.code);
    if (!action) return;
    event.preventDefault();
    catchUp();
    held.delete(event.code);
    game.release(action);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  // A key that comes up during a pause is not seen.
  signal.addEventListener('abort', () => game.releaseAll());
}
