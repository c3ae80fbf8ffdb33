import { useId } from 'react';

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

interface ChoiceProps<T> {
  legend: string;
  options: readonly T[];
  value: T;
  onChange(value: NoInfer<T>): void;
  nameOf?(option: T): string;
}

/** A row of radio buttons. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { legend, options, value, onChange, nameOf = String } = props;
  const group = useId();
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {capitalise(nameOf(option))}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

// Drawn rather than typed, since fonts differ in which arrows they have, and phones turn some into emoji.
const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  drop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  clockwise: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  anticlockwise: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  swap: 'M4 8h16l-4-4M20 16H4l4 4',
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
