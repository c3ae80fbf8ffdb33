import type { ReactNode } from 'react';

/** The props of {@link Button}. */
export interface ButtonProps {
  readonly children: ReactNode;
  /** Called when the button is pressed. */
  onClick(): unknown;
  /** True unless given. */
  readonly isEnabled?: boolean;
  /** Adds the class `gridgames-primary`. */
  readonly isPrimary?: boolean;
  /** Makes it a switch that is on or off. */
  readonly isPressed?: boolean;
  /** Its name, if it shows only an icon. */
  readonly label?: string;
}

/** The screens' button. It never has the `disabled` attribute, which would make a keyboard user lose their focus. */
export function Button({
  children,
  onClick,
  isEnabled = true,
  isPrimary,
  isPressed,
  label,
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={isPrimary ? 'gridgames-button gridgames-primary' : 'gridgames-button'}
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={!isEnabled}
      onClick={isEnabled ? () => onClick() : undefined}
    >
      {children}
    </button>
  );
}
