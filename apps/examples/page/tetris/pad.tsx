import type { Action, Tetris } from '@gridgames/tetris';
import { Icon, type IconName } from '../controls';

const BUTTONS: readonly [Action, string, IconName][] = [
  ['hold', 'Hold', 'swap'],
  ['hard-drop', 'Hard drop', 'drop'],
  ['rotate-ccw', 'Turn anticlockwise', 'anticlockwise'],
  ['rotate-cw', 'Turn clockwise', 'clockwise'],
  ['left', 'Move left', 'left'],
  ['soft-drop', 'Soft drop', 'down'],
  ['right', 'Move right', 'right'],
];

/** Buttons that are held like keys, by a mouse or by several fingers at once. */
export function Pad({ game, isEnabled }: { game: Tetris; isEnabled: boolean }) {
  return (
    <fieldset className="pad" aria-label="Controls">
      {BUTTONS.map(([action, label, icon]) => (
        <button
          key={action}
          type="button"
          className="button"
          style={{ gridArea: action }}
          title={label}
          aria-label={label}
          aria-disabled={!isEnabled}
          onPointerDown={(event) => {
            if (!isEnabled || event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            game.press(action);
          }}
          onLostPointerCapture={() => game.release(action)}
          // A click with no pointer behind it comes from a keyboard or a screen reader.
          onClick={(event) => isEnabled && event.detail === 0 && game.tap(action)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon name={icon} />
        </button>
      ))}
    </fieldset>
  );
}
