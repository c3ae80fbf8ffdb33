import type { Action, Tetris } from '@gridgames/tetris';
import { Icon, type IconName } from '../controls';

type PadButton = readonly [Action, label: string, icon: IconName | null];

const LEFT_THUMB: readonly PadButton[] = [
  ['hold', 'Hold', 'swap'],
  ['hard-drop', 'Hard drop', 'drop'],
  ['left', 'Move left', 'left'],
  ['soft-drop', 'Soft drop', 'down'],
  ['right', 'Move right', 'right'],
];
const RIGHT_THUMB: readonly PadButton[] = [
  ['rotate-180', 'Half turn', null],
  ['rotate-ccw', 'Turn anticlockwise', 'anticlockwise'],
  ['rotate-cw', 'Turn clockwise', 'clockwise'],
];

/** Buttons that are held like keys, by a mouse or by several fingers at once. */
export function Pad({ game, isEnabled }: { game: Tetris; isEnabled: boolean }) {
  const button = ([action, label, icon]: PadButton) => (
    <button
      key={action}
      type="button"
      className={`gridgames-button ${action}`}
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
      {icon ? <Icon name={icon} /> : '180°'}
    </button>
  );
  const turns = RIGHT_THUMB.filter(([action]) => action !== 'rotate-180' || game.options.rotation === 'srs+');
  return (
    <fieldset className="pad" aria-label="Controls">
      <div className="pad-moves">{LEFT_THUMB.map(button)}</div>
      <div className="pad-turns">{turns.map(button)}</div>
    </fieldset>
  );
}
